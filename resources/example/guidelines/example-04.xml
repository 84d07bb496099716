<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Recognizing and treating depression during pregnancy and after birth.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Ask about mood at the first prenatal visit and again after the birth.&lt;/li&gt;&lt;li&gt;Offer psychological therapy first for mild or moderate depression.&lt;/li&gt;&lt;li&gt;Ask about previous mania before prescribing an antidepressant, and discuss the risks of both treatment and untreated illness.&lt;/li&gt;&lt;li&gt;Arrange emergency psychiatric assessment for psychotic symptoms or intent to harm self or baby.&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Antenatal depression&lt;/li&gt;&lt;li&gt;Postpartum depression&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Screening" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Family Practice" />
      <FieldValue Value="Obstetrics and Gynecology" />
      <FieldValue Value="Psychiatry" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
      <FieldValue Value="Psychologists/Non-physician Behavioral Health Clinicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To shorten the time between the onset of perinatal depression and effective care&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Pregnant women and mothers in the first year after delivery&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Depression questionnaires&lt;/li&gt;&lt;li&gt;Cognitive behavioral therapy&lt;/li&gt;&lt;li&gt;Interpersonal therapy&lt;/li&gt;&lt;li&gt;Antidepressants&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Remission of depression&lt;/li&gt;&lt;li&gt;Mother-infant bonding&lt;/li&gt;&lt;li&gt;Self-harm&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2022 Jan" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Perinatal Mental Health Network (fictional)" />
    </Field>
  </Section>
</Version>
