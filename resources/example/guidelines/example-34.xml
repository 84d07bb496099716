<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Glucose management in adults with type 2 diabetes.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Offer structured education on food and activity at diagnosis.&lt;/li&gt;&lt;li&gt;Set an HbA1c goal with the patient and relax it when life expectancy is limited.&lt;/li&gt;&lt;li&gt;Let heart disease, kidney function, weight and cost guide the choice of medicine.&lt;/li&gt;&lt;li&gt;Consider insulin when marked hyperglycemia comes with weight loss.&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Type 2 diabetes mellitus&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Management" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Endocrinology" />
      <FieldValue Value="Family Practice" />
      <FieldValue Value="Internal Medicine" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Dietitians" />
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To prevent the complications of diabetes without causing hypoglycemia&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Nonpregnant adults with type 2 diabetes&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Self-management education&lt;/li&gt;&lt;li&gt;Diet and exercise&lt;/li&gt;&lt;li&gt;Glycated hemoglobin (HbA1c) testing&lt;/li&gt;&lt;li&gt;Metformin and other glucose-lowering drugs&lt;/li&gt;&lt;li&gt;Insulin&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;HbA1c&lt;/li&gt;&lt;li&gt;Hypoglycemia&lt;/li&gt;&lt;li&gt;Kidney and eye complications&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2023 Jan" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Diabetes Association (fictional)" />
    </Field>
  </Section>
</Version>
