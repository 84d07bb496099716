<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Osteoporosis and fracture prevention after menopause.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Screen with bone densitometry and interpret the result alongside clinical risk factors.&lt;/li&gt;&lt;li&gt;Regard a fracture after a minor fall as a reason for prompt assessment.&lt;/li&gt;&lt;li&gt;Offer a bisphosphonate to women at high risk, after checking kidney function and dental health.&lt;/li&gt;&lt;li&gt;Encourage weight-bearing exercise and address hazards that cause falls.&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Postmenopausal osteoporosis&lt;/li&gt;&lt;li&gt;Fragility fractures&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Prevention" />
      <FieldValue Value="Screening" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Endocrinology" />
      <FieldValue Value="Geriatrics" />
      <FieldValue Value="Rheumatology" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Advanced Practice Nurses" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To prevent hip and vertebral fractures in women with low bone strength&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Women aged 65 years and older, and younger postmenopausal women with risk factors&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Fracture risk assessment&lt;/li&gt;&lt;li&gt;Bone densitometry&lt;/li&gt;&lt;li&gt;Bisphosphonates&lt;/li&gt;&lt;li&gt;Strength and balance exercise&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Fractures&lt;/li&gt;&lt;li&gt;Bone mineral density&lt;/li&gt;&lt;li&gt;Adverse effects of treatment&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2021 May" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Bone Health Foundation (fictional)" />
    </Field>
  </Section>
</Version>
