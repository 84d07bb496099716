<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;The diabetic foot: preventing ulcers and amputation.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Examine both feet, with socks off, at least once a year.&lt;/p&gt;&lt;p&gt;Teach people who have lost sensation to inspect their feet every day.&lt;/p&gt;&lt;p&gt;Offload a plantar ulcer and assess its blood supply.&lt;/p&gt;&lt;table border=&quot;1&quot;&gt;&lt;tr&gt;&lt;th&gt;Risk&lt;/th&gt;&lt;th&gt;Findings&lt;/th&gt;&lt;th&gt;Care&lt;/th&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Low&lt;/td&gt;&lt;td&gt;Normal sensation and pulses&lt;/td&gt;&lt;td&gt;Annual check&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Raised&lt;/td&gt;&lt;td&gt;Neuropathy, deformity or absent pulses&lt;/td&gt;&lt;td&gt;Regular podiatry&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Active&lt;/td&gt;&lt;td&gt;Ulcer or hot, swollen foot&lt;/td&gt;&lt;td&gt;Urgent foot team referral&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Diabetic foot ulcer&lt;/li&gt;&lt;li&gt;Diabetic peripheral neuropathy&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Prevention" />
      <FieldValue Value="Risk Assessment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Endocrinology" />
      <FieldValue Value="Podiatry" />
      <FieldValue Value="Surgery" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
      <FieldValue Value="Podiatrists" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To find feet at risk before the skin breaks down&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults with type 1 or type 2 diabetes&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Monofilament testing&lt;/li&gt;&lt;li&gt;Pulse examination&lt;/li&gt;&lt;li&gt;Protective footwear&lt;/li&gt;&lt;li&gt;Pressure offloading&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;New ulcers&lt;/li&gt;&lt;li&gt;Healing time&lt;/li&gt;&lt;li&gt;Amputation&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2020 Oct" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Diabetes Association (fictional)" />
    </Field>
  </Section>
</Version>
