<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Unhealthy alcohol use: screening, brief advice and referral.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Ask about alcohol routinely, using a validated questionnaire and neutral language.&lt;/li&gt;&lt;li&gt;Offer brief counseling to people who drink at risky levels, and agree on a goal they choose.&lt;/li&gt;&lt;li&gt;Warn dependent drinkers that stopping suddenly can be dangerous. Arrange inpatient withdrawal after previous seizures or delirium.&lt;/li&gt;&lt;li&gt;Follow withdrawal with psychological support and a discussion of medicines that prevent relapse.&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Hazardous drinking&lt;/li&gt;&lt;li&gt;Alcohol dependence&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Counseling" />
      <FieldValue Value="Screening" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Family Practice" />
      <FieldValue Value="Internal Medicine" />
      <FieldValue Value="Psychiatry" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
      <FieldValue Value="Substance Use Disorders Treatment Providers" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To identify harmful drinking before it causes lasting damage&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Adults attending primary care&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Short screening questionnaires&lt;/li&gt;&lt;li&gt;Motivational counseling&lt;/li&gt;&lt;li&gt;Supervised withdrawal&lt;/li&gt;&lt;li&gt;Relapse prevention&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Heavy drinking days&lt;/li&gt;&lt;li&gt;Injuries&lt;/li&gt;&lt;li&gt;Liver disease&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2019 Feb" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example Addiction Medicine Society (fictional)" />
    </Field>
  </Section>
</Version>
