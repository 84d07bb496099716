<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Cervical cancer prevention through HPV vaccination and screening.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Offer vaccination in early adolescence, before likely exposure to the virus.&lt;/p&gt;&lt;p&gt;Use HPV testing as the primary screen, including for vaccinated women.&lt;/p&gt;&lt;p&gt;Offer self-sampling to those who decline a pelvic examination.&lt;/p&gt;&lt;table border=&quot;1&quot;&gt;&lt;tr&gt;&lt;th&gt;Result&lt;/th&gt;&lt;th&gt;Next Step&lt;/th&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;HPV negative&lt;/td&gt;&lt;td&gt;Routine recall&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;HPV positive, normal cytology&lt;/td&gt;&lt;td&gt;Early repeat or colposcopy, by genotype&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;HPV positive, abnormal cytology&lt;/td&gt;&lt;td&gt;Colposcopy&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Cervical cancer&lt;/li&gt;&lt;li&gt;Human papillomavirus (HPV) infection&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Prevention" />
      <FieldValue Value="Screening" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Obstetrics and Gynecology" />
      <FieldValue Value="Pathology" />
      <FieldValue Value="Preventive Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
      <FieldValue Value="Public Health Departments" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To prevent cervical cancer by stopping HPV infection and treating precancerous change&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adolescents eligible for vaccination and women aged 25 to 65 years&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;HPV vaccine&lt;/li&gt;&lt;li&gt;High-risk HPV testing, including self-sampling&lt;/li&gt;&lt;li&gt;Cytology&lt;/li&gt;&lt;li&gt;Colposcopy&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Cervical cancer incidence&lt;/li&gt;&lt;li&gt;High-grade lesions&lt;/li&gt;&lt;li&gt;Screening uptake&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2021 Jan" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Cancer Screening Council (fictional)" />
    </Field>
  </Section>
</Version>
