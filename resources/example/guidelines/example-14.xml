<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Acute ischemic stroke: the first 24 hours.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Establish when the patient was last known to be well and exclude hypoglycemia.&lt;/li&gt;&lt;li&gt;Image the brain immediately to rule out bleeding before thrombolysis.&lt;/li&gt;&lt;li&gt;Discuss every large-vessel occlusion with a thrombectomy center without delay.&lt;/li&gt;&lt;li&gt;Admit to a stroke unit and check swallowing before anything is given by mouth.&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Acute ischemic stroke&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Note&lt;/strong&gt;: This guideline does not address subarachnoid hemorrhage.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Evaluation" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Emergency Medicine" />
      <FieldValue Value="Neurology" />
      <FieldValue Value="Radiology" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Emergency Medical Technicians/Paramedics" />
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To reduce lasting disability through rapid imaging and reperfusion&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults with sudden facial droop, limb weakness or speech disturbance&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Brain computed tomography and angiography&lt;/li&gt;&lt;li&gt;Intravenous thrombolysis&lt;/li&gt;&lt;li&gt;Mechanical thrombectomy&lt;/li&gt;&lt;li&gt;Swallow screening&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Functional independence&lt;/li&gt;&lt;li&gt;Intracranial hemorrhage&lt;/li&gt;&lt;li&gt;Aspiration pneumonia&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2021 Dec" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Stroke Collaborative (fictional)" />
    </Field>
  </Section>
</Version>
