<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Hospital care of COPD exacerbations.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Consider pneumonia, heart failure and pulmonary embolism as other explanations for the decline.&lt;/p&gt;&lt;p&gt;Prescribe oxygen to a target range, because excess can worsen carbon dioxide retention.&lt;/p&gt;&lt;p&gt;Reserve antibiotics for purulent sputum or illness requiring ventilation.&lt;/p&gt;&lt;p&gt;Begin noninvasive ventilation when respiratory acidosis persists after initial treatment, and record the patient's wishes about escalation.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Acute exacerbation of chronic obstructive pulmonary disease (COPD)&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Management" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Critical Care" />
      <FieldValue Value="Emergency Medicine" />
      <FieldValue Value="Pulmonary Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Hospitals" />
      <FieldValue Value="Physicians" />
      <FieldValue Value="Respiratory Care Practitioners" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To treat respiratory failure safely and reduce early readmission&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults admitted with a sudden worsening of COPD&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Blood gas analysis&lt;/li&gt;&lt;li&gt;Controlled oxygen&lt;/li&gt;&lt;li&gt;Bronchodilators and corticosteroids&lt;/li&gt;&lt;li&gt;Antibiotics&lt;/li&gt;&lt;li&gt;Noninvasive ventilation&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Mortality&lt;/li&gt;&lt;li&gt;Need for intubation&lt;/li&gt;&lt;li&gt;Readmission&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2020 Jan" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Thoracic Society (fictional)" />
    </Field>
  </Section>
</Version>
