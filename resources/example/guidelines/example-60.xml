<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Childhood obesity: family-based assessment and care.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Plot growth over time and discuss it in words the child can comfortably hear.&lt;/p&gt;&lt;p&gt;Involve the whole household in changes to meals, drinks, play and screen time.&lt;/p&gt;&lt;p&gt;Ask about bullying, snoring and disordered eating.&lt;/p&gt;&lt;p&gt;Investigate an endocrine cause when weight rises while growth in height slows.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Obesity in children and adolescents&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Counseling" />
      <FieldValue Value="Evaluation" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Endocrinology" />
      <FieldValue Value="Nutrition" />
      <FieldValue Value="Pediatrics" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Dietitians" />
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To promote healthy growth without stigma&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Children aged 2 to 18 years with a high body mass index for age&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Growth charts&lt;/li&gt;&lt;li&gt;Family behavioral programs&lt;/li&gt;&lt;li&gt;Diet, sleep and activity advice&lt;/li&gt;&lt;li&gt;Testing for related conditions&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Body mass index&lt;/li&gt;&lt;li&gt;Blood pressure&lt;/li&gt;&lt;li&gt;Self-esteem&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2023 Nov" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Academy of Child Health (fictional)" />
      <FieldValue Value="Example Nutrition and Metabolism Society (fictional)" />
    </Field>
  </Section>
</Version>
