<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Early management of suspected myocardial infarction.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Record an ECG at first medical contact and repeat it if pain continues.&lt;/p&gt;&lt;p&gt;Do not wait for troponin results when ST elevation is present.&lt;/p&gt;&lt;p&gt;Give antiplatelet therapy unless bleeding or aortic dissection is suspected.&lt;/p&gt;&lt;table border=&quot;1&quot;&gt;&lt;tr&gt;&lt;th&gt;Finding&lt;/th&gt;&lt;th&gt;Pathway&lt;/th&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;ST elevation&lt;/td&gt;&lt;td&gt;Immediate reperfusion&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Rising troponin without ST elevation&lt;/td&gt;&lt;td&gt;Admission and early angiography&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Normal serial tests&lt;/td&gt;&lt;td&gt;Consider other causes&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Acute myocardial infarction&lt;/li&gt;&lt;li&gt;Unstable angina&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Diagnosis" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Cardiology" />
      <FieldValue Value="Critical Care" />
      <FieldValue Value="Emergency Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Emergency Medical Technicians/Paramedics" />
      <FieldValue Value="Hospitals" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To restore coronary blood flow quickly in patients having a heart attack&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults with acute chest pain or other symptoms of cardiac ischemia&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Twelve-lead electrocardiogram (ECG)&lt;/li&gt;&lt;li&gt;High-sensitivity troponin&lt;/li&gt;&lt;li&gt;Antiplatelet therapy&lt;/li&gt;&lt;li&gt;Percutaneous coronary intervention&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Death&lt;/li&gt;&lt;li&gt;Reinfarction&lt;/li&gt;&lt;li&gt;Time to reperfusion&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2023 Feb" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Emergency Cardiac Care Committee (fictional)" />
    </Field>
  </Section>
</Version>
