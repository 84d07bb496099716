<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Community-acquired pneumonia in adults: from first assessment to discharge.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Use a validated severity score together with clinical judgment to decide on admission.&lt;/li&gt;&lt;li&gt;Obtain cultures in severe pneumonia, provided this does not delay treatment.&lt;/li&gt;&lt;li&gt;Choose antibiotics according to local resistance patterns and narrow them once a pathogen is identified.&lt;/li&gt;&lt;li&gt;Look for empyema or another diagnosis when fever fails to settle.&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Community-acquired pneumonia&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Note&lt;/strong&gt;: This guideline does not address ventilator-associated pneumonia.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Diagnosis" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Emergency Medicine" />
      <FieldValue Value="Infectious Diseases" />
      <FieldValue Value="Pulmonary Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Hospitals" />
      <FieldValue Value="Pharmacists" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To match the place of care and the antibiotic to the severity of pneumonia&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults with a lung infection acquired outside the hospital&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Chest radiography&lt;/li&gt;&lt;li&gt;Pulse oximetry&lt;/li&gt;&lt;li&gt;Severity scores&lt;/li&gt;&lt;li&gt;Sputum and blood cultures&lt;/li&gt;&lt;li&gt;Empirical antibiotics&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Mortality&lt;/li&gt;&lt;li&gt;Length of stay&lt;/li&gt;&lt;li&gt;Readmission&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2020 Nov" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Infectious Diseases Society (fictional)" />
      <FieldValue Value="Example Thoracic Society (fictional)" />
    </Field>
  </Section>
</Version>
