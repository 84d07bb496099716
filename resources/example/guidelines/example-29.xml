<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Routine HIV testing and linkage to care.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Offer screening as a normal part of care, making clear that the person may decline.&lt;/li&gt;&lt;li&gt;Add a nucleic acid test if symptoms suggest very recent infection.&lt;/li&gt;&lt;li&gt;Give a confirmed result in private and arrange prompt access to antiretroviral therapy.&lt;/li&gt;&lt;li&gt;Discuss pre-exposure prophylaxis with people who test negative and remain at risk.&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Human immunodeficiency virus (HIV) infection&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Counseling" />
      <FieldValue Value="Prevention" />
      <FieldValue Value="Screening" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Family Practice" />
      <FieldValue Value="Infectious Diseases" />
      <FieldValue Value="Preventive Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
      <FieldValue Value="Public Health Departments" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To reduce late diagnosis and onward transmission of HIV&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adolescents and adults attending any health care setting&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Antigen-antibody testing&lt;/li&gt;&lt;li&gt;Partner notification&lt;/li&gt;&lt;li&gt;Antiretroviral therapy&lt;/li&gt;&lt;li&gt;Pre-exposure prophylaxis&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;New diagnoses&lt;/li&gt;&lt;li&gt;Viral suppression&lt;/li&gt;&lt;li&gt;Retention in care&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2021 Jun" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Sexual Health Council (fictional)" />
    </Field>
  </Section>
</Version>
