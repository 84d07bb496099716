<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Chronic heart failure with reduced ejection fraction.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Arrange echocardiography when natriuretic peptide levels are raised.&lt;/li&gt;&lt;li&gt;Introduce disease-modifying medicines early, monitoring blood pressure, potassium and kidney function.&lt;/li&gt;&lt;li&gt;Use diuretics to relieve congestion and teach patients to recognize rapid weight gain.&lt;/li&gt;&lt;li&gt;Refer for device assessment if ventricular function stays poor despite optimal treatment.&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Systolic heart failure&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Diagnosis" />
      <FieldValue Value="Management" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Cardiology" />
      <FieldValue Value="Internal Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Pharmacists" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To prolong survival and keep people with heart failure out of the hospital&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults with breathlessness or edema and impaired left ventricular function&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Natriuretic peptide testing&lt;/li&gt;&lt;li&gt;Echocardiography&lt;/li&gt;&lt;li&gt;Beta-blockers and renin-angiotensin inhibitors&lt;/li&gt;&lt;li&gt;Diuretics&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Mortality&lt;/li&gt;&lt;li&gt;Hospital admission&lt;/li&gt;&lt;li&gt;Exercise tolerance&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2022 Jun" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Cardiology Society (fictional)" />
    </Field>
  </Section>
</Version>
