<?xml version="1.0" encoding="UTF-8"?>
<Version>
  <Section SecID="390" Name="General">
    <Field FieldID="161" Name="Guideline Title" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_title&quot;&gt;Prevention and management of postpartum hemorrhage.&lt;/div&gt;" />
    </Field>
    <Field FieldID="120" Name="Guideline Status" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;This is a fictional summary written to demonstrate Guidemap. It is not medical advice.&lt;/p&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="420" Name="Recommendations">
    <Field FieldID="151" Name="Major Recommendations" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Correct anemia during pregnancy and plan specialist delivery when the placenta is abnormally sited.&lt;/p&gt;&lt;p&gt;Offer a preventive uterotonic at every birth and measure blood loss rather than estimating it.&lt;/p&gt;&lt;p&gt;Call for help early, resuscitating while the cause is sought.&lt;/p&gt;&lt;table border=&quot;1&quot;&gt;&lt;tr&gt;&lt;th&gt;Cause&lt;/th&gt;&lt;th&gt;First Response&lt;/th&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Uterine atony&lt;/td&gt;&lt;td&gt;Massage and uterotonics&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Laceration&lt;/td&gt;&lt;td&gt;Repair&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Retained placenta&lt;/td&gt;&lt;td&gt;Removal&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;td&gt;Coagulopathy&lt;/td&gt;&lt;td&gt;Blood products&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="396" Name="Scope">
    <Field FieldID="140" Name="Disease/Condition(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Primary postpartum hemorrhage&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="103" Name="Guideline Category" Type="picklist-many">
      <FieldValue Value="Prevention" />
      <FieldValue Value="Treatment" />
    </Field>
    <Field FieldID="113" Name="Clinical Specialty" Type="picklist-many">
      <FieldValue Value="Anesthesiology" />
      <FieldValue Value="Hematology" />
      <FieldValue Value="Obstetrics and Gynecology" />
    </Field>
    <Field FieldID="114" Name="Intended Users" Type="picklist-many">
      <FieldValue Value="Hospitals" />
      <FieldValue Value="Nurses" />
      <FieldValue Value="Physicians" />
    </Field>
    <Field FieldID="129" Name="Guideline Objective(s)" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;To reduce death and serious illness from bleeding after childbirth&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="132" Name="Target Population" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;p&gt;Women having a vaginal or cesarean birth&lt;/p&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="133" Name="Interventions and Practices Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ol&gt;&lt;li&gt;Prenatal risk assessment&lt;/li&gt;&lt;li&gt;Oxytocin&lt;/li&gt;&lt;li&gt;Tranexamic acid&lt;/li&gt;&lt;li&gt;Balloon tamponade&lt;/li&gt;&lt;li&gt;Blood transfusion&lt;/li&gt;&lt;/ol&gt;&lt;/div&gt;" />
    </Field>
    <Field FieldID="134" Name="Major Outcomes Considered" Type="text">
      <FieldValue Value="&lt;div class=&quot;content_para&quot;&gt;&lt;ul&gt;&lt;li&gt;Blood loss&lt;/li&gt;&lt;li&gt;Hysterectomy&lt;/li&gt;&lt;li&gt;Maternal death&lt;/li&gt;&lt;/ul&gt;&lt;/div&gt;" />
    </Field>
  </Section>
  <Section SecID="442" Name="Identifying Information and Availability">
    <Field FieldID="128" Name="Date Released" Type="text">
      <FieldValue Value="2022 Jun" />
    </Field>
    <Field FieldID="158" Name="Guideline Developer(s)" Type="orglist-p">
      <FieldValue Value="Example College of Obstetrics (fictional)" />
    </Field>
  </Section>
</Version>
