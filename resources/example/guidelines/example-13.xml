<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Diagnosis and initial treatment of high blood pressure in primary care.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Measure pressure with a validated device and a correctly sized cuff after the patient has rested.&lt;/li&gt;&lt;li&gt;Check the urine, kidney function and electrocardiogram for signs of organ damage.&lt;/li&gt;&lt;li&gt;Advise regular exercise and less salt, adding drug treatment according to overall cardiovascular risk.&lt;/li&gt;&lt;li&gt;Look for a secondary cause in young adults and in resistant hypertension.&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Essential hypertension&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Diagnosis" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Cardiology" />
      <FieldValue Value="Family Practice" />
      <FieldValue Value="Internal Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physician Assistants" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To avoid both missed hypertension and needless treatment of white-coat readings&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults with raised office blood pressure&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Ambulatory blood pressure monitoring&lt;/li&gt;&lt;li&gt;Cardiovascular risk assessment&lt;/li&gt;&lt;li&gt;Salt reduction and exercise&lt;/li&gt;&lt;li&gt;Antihypertensive drugs&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Blood pressure control&lt;/li&gt;&lt;li&gt;Stroke&lt;/li&gt;&lt;li&gt;Adverse drug effects&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2020 Aug" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example College of Family Medicine (fictional)" />
    </Field>
  </Section>
</Version>
