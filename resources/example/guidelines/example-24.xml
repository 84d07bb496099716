<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Follow-up after curative surgery for colon and rectal cancer.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Concentrate blood tests and imaging in the first three years, when most recurrences appear.&lt;/p&gt;&lt;p&gt;Perform colonoscopy about a year after surgery, or sooner if the preoperative examination was incomplete.&lt;/p&gt;&lt;p&gt;Ask about urgency, incontinence, neuropathy and stoma problems at each visit.&lt;/p&gt;&lt;p&gt;Stop surveillance when further cancer treatment would not be possible or wanted.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Colon cancer&lt;/li&gt;&lt;li&gt;Rectal cancer&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Evaluation" />
      <FieldValue Value="Management" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Colon and Rectal Surgery" />
      <FieldValue Value="Gastroenterology" />
      <FieldValue Value="Oncology" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Advanced Practice Nurses" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To detect treatable recurrence and new bowel tumors after resection&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults who have completed treatment for stage II or III colorectal cancer&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Carcinoembryonic antigen testing&lt;/li&gt;&lt;li&gt;Computed tomography&lt;/li&gt;&lt;li&gt;Surveillance colonoscopy&lt;/li&gt;&lt;li&gt;Survivorship care plans&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Resectable recurrence&lt;/li&gt;&lt;li&gt;Overall survival&lt;/li&gt;&lt;li&gt;Bowel function&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2019 Apr" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Oncology Society (fictional)" />
    </Field>
  </Section>
</Version>
