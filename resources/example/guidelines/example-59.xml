<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Jaundice in the healthy term newborn.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Measure bilirubin rather than judging it by eye, particularly in babies with darker skin.&lt;/li&gt;&lt;li&gt;Investigate jaundice in the first 24 hours urgently.&lt;/li&gt;&lt;li&gt;Start phototherapy according to a chart that accounts for age in hours and risk factors.&lt;/li&gt;&lt;li&gt;Check conjugated bilirubin when jaundice is prolonged, stools are pale or urine is dark.&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Neonatal jaundice&lt;/li&gt;&lt;li&gt;Hyperbilirubinemia&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Screening" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Family Practice" />
      <FieldValue Value="Nursing" />
      <FieldValue Value="Pediatrics" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To prevent bilirubin-related brain injury while protecting breastfeeding&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Infants born at term, during the first month of life&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Transcutaneous and serum bilirubin&lt;/li&gt;&lt;li&gt;Feeding support&lt;/li&gt;&lt;li&gt;Phototherapy&lt;/li&gt;&lt;li&gt;Exchange transfusion&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Kernicterus&lt;/li&gt;&lt;li&gt;Readmission&lt;/li&gt;&lt;li&gt;Continued breastfeeding&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2022 Sep" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Academy of Child Health (fictional)" />
    </Field>
  </Section>
</Version>
