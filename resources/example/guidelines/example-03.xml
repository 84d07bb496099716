<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Asthma in school-age children: diagnosis and long-term care.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Support the diagnosis with an objective test of lung function whenever the child can perform one.&lt;/p&gt;&lt;p&gt;Include an inhaled corticosteroid in the treatment of persistent asthma.&lt;/p&gt;&lt;p&gt;Watch the child use the inhaler before stepping up treatment.&lt;/p&gt;&lt;p&gt;Give the family and the school the same written action plan.&lt;/p&gt;&lt;table border=&quot;1&quot;&gt;&lt;tr&gt;&lt;th&gt;Control&lt;/th&gt;&lt;th&gt;Typical Features&lt;/th&gt;&lt;th&gt;Next Step&lt;/th&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Good&lt;/td&gt;&lt;td&gt;No night waking&lt;/td&gt;&lt;td&gt;Continue and review&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Poor&lt;/td&gt;&lt;td&gt;Frequent reliever use&lt;/td&gt;&lt;td&gt;Check technique and triggers&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Childhood asthma&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Diagnosis" />
      <FieldValue Value="Management" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Allergy and Immunology" />
      <FieldValue Value="Pediatrics" />
      <FieldValue Value="Pulmonary Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
      <FieldValue Value="Respiratory Care Practitioners" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To help children with asthma sleep, play and attend school without symptoms&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Children aged 5 to 12 years with recurrent wheeze, cough or breathlessness&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Spirometry with bronchodilator reversibility&lt;/li&gt;&lt;li&gt;Inhaled corticosteroids&lt;/li&gt;&lt;li&gt;Spacer training&lt;/li&gt;&lt;li&gt;Written action plans&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Asthma attacks&lt;/li&gt;&lt;li&gt;Missed school days&lt;/li&gt;&lt;li&gt;Growth&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2022 Sep" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Pediatric Respiratory Group (fictional)" />
    </Field>
  </Section>
</Version>
