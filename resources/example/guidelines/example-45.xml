<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Stepped care for major depression in adults.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Follow a positive screen with an interview that covers suicidal thoughts and past mania.&lt;/p&gt;&lt;p&gt;Review early after starting an antidepressant, especially in young adults.&lt;/p&gt;&lt;p&gt;Continue treatment beyond recovery and plan any withdrawal gradually.&lt;/p&gt;&lt;table border=&quot;1&quot;&gt;&lt;tr&gt;&lt;th&gt;Severity&lt;/th&gt;&lt;th&gt;First Option&lt;/th&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Mild&lt;/td&gt;&lt;td&gt;Guided self-help&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Moderate&lt;/td&gt;&lt;td&gt;CBT or an antidepressant&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Severe&lt;/td&gt;&lt;td&gt;Both, with specialist advice&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Major depressive disorder&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Screening" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Family Practice" />
      <FieldValue Value="Psychiatry" />
      <FieldValue Value="Psychology" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Physicians" />
      <FieldValue Value="Psychologists/Non-physician Behavioral Health Clinicians" />
      <FieldValue Value="Social Workers" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To match the intensity of treatment to the severity of depression&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults seen in primary care with persistent low mood or loss of interest&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Screening questionnaires&lt;/li&gt;&lt;li&gt;Guided self-help&lt;/li&gt;&lt;li&gt;Cognitive behavioral therapy (CBT)&lt;/li&gt;&lt;li&gt;Antidepressants&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Remission&lt;/li&gt;&lt;li&gt;Relapse&lt;/li&gt;&lt;li&gt;Suicide attempts&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2022 Aug" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Mental Health Institute (fictional)" />
    </Field>
  </Section>
</Version>
