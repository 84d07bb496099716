<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Blood pressure control in adults with type 2 diabetes.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Confirm a raised clinic reading with home or ambulatory monitoring before diagnosing hypertension.&lt;/li&gt;&lt;li&gt;Agree on an individual blood pressure target, allowing for frailty.&lt;/li&gt;&lt;li&gt;Offer an ACE inhibitor or an angiotensin receptor blocker when albuminuria is present. Do not combine the two.&lt;/li&gt;&lt;/ol&gt;&lt;table border=&quot;1&quot;&gt;&lt;tr&gt;&lt;th&gt;Finding at Review&lt;/th&gt;&lt;th&gt;Action&lt;/th&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Blood pressure above target&lt;/td&gt;&lt;td&gt;Check technique and adherence before changing treatment&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Dizziness on standing&lt;/td&gt;&lt;td&gt;Measure lying and standing pressure&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Rising urine albumin&lt;/td&gt;&lt;td&gt;Repeat the test and assess kidney function&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Hypertension&lt;/li&gt;&lt;li&gt;Type 2 diabetes mellitus&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;&lt;strong&gt;Note&lt;/strong&gt;: This guideline does not address hypertension in pregnancy.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Diagnosis" />
      <FieldValue Value="Management" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Cardiology" />
      <FieldValue Value="Endocrinology" />
      <FieldValue Value="Family Practice" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Pharmacists" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To reduce stroke, heart attack and kidney damage in people who have both diabetes and high blood pressure&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults with type 2 diabetes and suspected or confirmed hypertension&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Home and ambulatory blood pressure monitoring&lt;/li&gt;&lt;li&gt;Salt reduction and exercise&lt;/li&gt;&lt;li&gt;Angiotensin-converting enzyme (ACE) inhibitors or angiotensin receptor blockers&lt;/li&gt;&lt;li&gt;Urine albumin testing&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Cardiovascular events&lt;/li&gt;&lt;li&gt;Progression of kidney disease&lt;/li&gt;&lt;li&gt;Falls&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2023 Mar" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Cardiology Society (fictional)" />
      <FieldValue Value="Example Diabetes Association (fictional)" />
    </Field>
  </Section>
</Version>
