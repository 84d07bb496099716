<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Gestational diabetes: testing, treatment and postnatal follow-up.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Offer testing at 24 to 28 weeks of gestation, and earlier after a previously affected pregnancy.&lt;/li&gt;&lt;li&gt;Begin with dietary advice, activity and home glucose monitoring.&lt;/li&gt;&lt;li&gt;Offer insulin when glucose remains above the agreed targets.&lt;/li&gt;&lt;li&gt;Test for persisting diabetes after delivery and tell the primary care team that lifelong follow-up is needed.&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Gestational diabetes mellitus&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Management" />
      <FieldValue Value="Screening" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Endocrinology" />
      <FieldValue Value="Nutrition" />
      <FieldValue Value="Obstetrics and Gynecology" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Dietitians" />
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To limit the effects of high maternal blood glucose on mother and baby&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Pregnant women not previously known to have diabetes&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Oral glucose tolerance test&lt;/li&gt;&lt;li&gt;Glucose self-monitoring&lt;/li&gt;&lt;li&gt;Dietary advice&lt;/li&gt;&lt;li&gt;Insulin&lt;/li&gt;&lt;li&gt;Fetal growth ultrasound&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Macrosomia&lt;/li&gt;&lt;li&gt;Neonatal hypoglycemia&lt;/li&gt;&lt;li&gt;Later type 2 diabetes&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2022 Apr" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example College of Obstetrics (fictional)" />
      <FieldValue Value="Example Diabetes Association (fictional)" />
    </Field>
  </Section>
</Version>
