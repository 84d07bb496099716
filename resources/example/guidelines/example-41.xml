<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Acute asthma attacks in the emergency department.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Give an inhaled bronchodilator promptly, and oxygen if the patient is hypoxemic.&lt;/li&gt;&lt;li&gt;Start systemic corticosteroids early in all but the mildest attacks.&lt;/li&gt;&lt;li&gt;Before discharge, check inhaler technique and provide controller treatment and an action plan.&lt;/li&gt;&lt;/ul&gt;&lt;table border=&quot;1&quot;&gt;&lt;tr&gt;&lt;th&gt;Severity&lt;/th&gt;&lt;th&gt;Signs&lt;/th&gt;&lt;th&gt;Setting&lt;/th&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Moderate&lt;/td&gt;&lt;td&gt;Speaks in phrases&lt;/td&gt;&lt;td&gt;Treat and observe&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Severe&lt;/td&gt;&lt;td&gt;Speaks in single words&lt;/td&gt;&lt;td&gt;Resuscitation area&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Life-threatening&lt;/td&gt;&lt;td&gt;Drowsy, silent chest&lt;/td&gt;&lt;td&gt;Intensive care&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Acute asthma exacerbation&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Evaluation" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Emergency Medicine" />
      <FieldValue Value="Pulmonary Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
      <FieldValue Value="Respiratory Care Practitioners" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To reverse airway obstruction rapidly and prevent relapse&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adolescents and adults with worsening wheeze and breathlessness&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Peak flow and pulse oximetry&lt;/li&gt;&lt;li&gt;Inhaled bronchodilators&lt;/li&gt;&lt;li&gt;Systemic corticosteroids&lt;/li&gt;&lt;li&gt;Oxygen&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Hospital admission&lt;/li&gt;&lt;li&gt;Intubation&lt;/li&gt;&lt;li&gt;Return visits&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2021 Nov" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Thoracic Society (fictional)" />
    </Field>
  </Section>
</Version>
