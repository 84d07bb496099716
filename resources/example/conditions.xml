<?xml version="1.0" encoding="UTF-8"?>
<!-- A small example hierarchy. Names and ids are from MeSH 2024 (U.S. National Library of Medicine); the arrangement is simplified. -->
<ConceptHierarchy name="Conditions">
  <Concept id="D002318" name="Cardiovascular Diseases">
    <Description>Diseases of the heart and blood vessels.</Description>
    <Keyword>cardiovascular</Keyword>
    <Keyword>circulation</Keyword>
    <Concept id="D006331" name="Heart Diseases">
      <Keyword>cardiac</Keyword>
      <Keyword>coronary</Keyword>
      <Concept id="D009203" name="Myocardial Infarction">
        <Keyword>heart attack</Keyword>
        <Keyword>acute coronary syndrome</Keyword>
      </Concept>
      <Concept id="D006333" name="Heart Failure">
        <Keyword>cardiac failure</Keyword>
        <Keyword>ejection fraction</Keyword>
      </Concept>
      <Concept id="D001281" name="Atrial Fibrillation">
        <Keyword>irregular heartbeat</Keyword>
        <Keyword>palpitations</Keyword>
      </Concept>
    </Concept>
    <Concept id="D014652" name="Vascular Diseases">
      <Keyword>blood vessels</Keyword>
      <Keyword>atherosclerosis</Keyword>
      <Concept id="D006973" name="Hypertension">
        <Keyword>high blood pressure</Keyword>
        <Keyword>antihypertensive</Keyword>
      </Concept>
      <Concept id="D020521" name="Stroke">
        <Keyword>brain attack</Keyword>
        <Keyword>cerebral infarction</Keyword>
      </Concept>
      <Concept id="D054556" name="Venous Thromboembolism">
        <Keyword>blood clot</Keyword>
        <Keyword>deep vein thrombosis</Keyword>
        <Keyword>pulmonary embolism</Keyword>
      </Concept>
    </Concept>
  </Concept>
  <Concept id="D009369" name="Neoplasms">
    <Description>Cancers: screening, treatment and follow-up.</Description>
    <Keyword>cancer</Keyword>
    <Keyword>tumor</Keyword>
    <Concept id="D001943" name="Breast Neoplasms">
      <Keyword>breast cancer</Keyword>
      <Keyword>mammography</Keyword>
    </Concept>
    <Concept id="D015179" name="Colorectal Neoplasms">
      <Keyword>bowel cancer</Keyword>
      <Keyword>colorectal cancer</Keyword>
    </Concept>
    <Concept id="D008175" name="Lung Neoplasms">
      <Keyword>lung cancer</Keyword>
      <Keyword>lung nodule</Keyword>
    </Concept>
    <Concept id="D014565" name="Urogenital Neoplasms">
      <Keyword>genitourinary cancer</Keyword>
      <Keyword>gynecologic cancer</Keyword>
      <Concept id="D011471" name="Prostatic Neoplasms">
        <Keyword>prostate cancer</Keyword>
        <Keyword>PSA</Keyword>
      </Concept>
      <Concept id="D002583" name="Uterine Cervical Neoplasms">
        <Keyword>cervical cancer</Keyword>
        <Keyword>Pap smear</Keyword>
      </Concept>
    </Concept>
    <Concept id="D008545" name="Melanoma">
      <Keyword>skin cancer</Keyword>
      <Keyword>mole</Keyword>
    </Concept>
  </Concept>
  <Concept id="D007239" name="Infections">
    <Description>Diseases caused by bacteria, viruses and other pathogens.</Description>
    <Keyword>infection</Keyword>
    <Keyword>antibiotics</Keyword>
    <Concept id="D012141" name="Respiratory Tract Infections">
      <Keyword>chest infection</Keyword>
      <Keyword>bronchiolitis</Keyword>
      <Concept id="D011014" name="Pneumonia">
        <Keyword>lung infection</Keyword>
        <Keyword>community-acquired pneumonia</Keyword>
      </Concept>
      <Concept id="D007251" name="Influenza, Human">
        <Keyword>flu</Keyword>
        <Keyword>influenza</Keyword>
      </Concept>
      <Concept id="D014376" name="Tuberculosis">
        <Keyword>TB</Keyword>
        <Keyword>latent tuberculosis</Keyword>
      </Concept>
    </Concept>
    <Concept id="D014777" name="Virus Diseases">
      <Keyword>viral infection</Keyword>
      <Keyword>antiviral</Keyword>
      <Concept id="D015658" name="HIV Infections">
        <Keyword>HIV</Keyword>
        <Keyword>AIDS</Keyword>
      </Concept>
      <Concept id="D006526" name="Hepatitis C">
        <Keyword>HCV</Keyword>
        <Keyword>viral hepatitis</Keyword>
      </Concept>
    </Concept>
    <Concept id="D014552" name="Urinary Tract Infections">
      <Keyword>bladder infection</Keyword>
      <Keyword>cystitis</Keyword>
    </Concept>
    <Concept id="D018805" name="Sepsis">
      <Keyword>blood poisoning</Keyword>
      <Keyword>septic shock</Keyword>
    </Concept>
  </Concept>
  <Concept id="D009750" name="Nutritional and Metabolic Diseases">
    <Description>Disorders of body weight and blood lipids.</Description>
    <Keyword>metabolism</Keyword>
    <Keyword>nutrition</Keyword>
    <Concept id="D009765" name="Obesity">
      <Keyword>overweight</Keyword>
      <Keyword>weight loss</Keyword>
    </Concept>
    <Concept id="D050171" name="Dyslipidemias">
      <Keyword>high cholesterol</Keyword>
      <Keyword>statins</Keyword>
    </Concept>
  </Concept>
  <Concept id="D004700" name="Endocrine System Diseases">
    <Description>Diabetes and other disorders of the hormone-producing glands.</Description>
    <Keyword>hormones</Keyword>
    <Keyword>glands</Keyword>
    <Concept id="D003920" name="Diabetes Mellitus">
      <Keyword>diabetes</Keyword>
      <Keyword>blood sugar</Keyword>
      <Concept id="D003922" name="Diabetes Mellitus, Type 1">
        <Keyword>type 1 diabetes</Keyword>
        <Keyword>juvenile diabetes</Keyword>
      </Concept>
      <Concept id="D003924" name="Diabetes Mellitus, Type 2">
        <Keyword>type 2 diabetes</Keyword>
        <Keyword>adult-onset diabetes</Keyword>
      </Concept>
      <Concept id="D016640" name="Diabetes, Gestational">
        <Keyword>gestational diabetes</Keyword>
        <Keyword>diabetes in pregnancy</Keyword>
      </Concept>
    </Concept>
    <Concept id="D007037" name="Hypothyroidism">
      <Keyword>underactive thyroid</Keyword>
      <Keyword>levothyroxine</Keyword>
    </Concept>
  </Concept>
  <Concept id="D012140" name="Respiratory Tract Diseases">
    <Description>Diseases of the airways and lungs.</Description>
    <Keyword>breathing</Keyword>
    <Keyword>airways</Keyword>
    <Concept id="D001249" name="Asthma">
      <Keyword>wheeze</Keyword>
      <Keyword>inhaler</Keyword>
    </Concept>
    <Concept id="D029424" name="Pulmonary Disease, Chronic Obstructive">
      <Keyword>COPD</Keyword>
      <Keyword>emphysema</Keyword>
    </Concept>
    <Concept id="D020181" name="Sleep Apnea, Obstructive">
      <Keyword>snoring</Keyword>
      <Keyword>CPAP</Keyword>
    </Concept>
    <Concept id="D011014" name="Pneumonia">
      <Keyword>lung infection</Keyword>
      <Keyword>community-acquired pneumonia</Keyword>
    </Concept>
  </Concept>
  <Concept id="D001523" name="Mental Disorders">
    <Description>Disorders of mood, thinking and behavior, including addiction.</Description>
    <Keyword>mental health</Keyword>
    <Keyword>psychiatric</Keyword>
    <Concept id="D003866" name="Depressive Disorder">
      <Keyword>depression</Keyword>
      <Keyword>low mood</Keyword>
    </Concept>
    <Concept id="D001008" name="Anxiety Disorders">
      <Keyword>anxiety</Keyword>
      <Keyword>panic attacks</Keyword>
    </Concept>
    <Concept id="D019966" name="Substance-Related Disorders">
      <Keyword>addiction</Keyword>
      <Keyword>alcohol</Keyword>
      <Keyword>smoking</Keyword>
    </Concept>
    <Concept id="D003704" name="Dementia">
      <Keyword>memory loss</Keyword>
      <Keyword>Alzheimer disease</Keyword>
    </Concept>
  </Concept>
  <Concept id="D009140" name="Musculoskeletal Diseases">
    <Description>Conditions of the bones, joints and spine.</Description>
    <Keyword>bones</Keyword>
    <Keyword>back pain</Keyword>
    <Concept id="D001168" name="Arthritis">
      <Keyword>osteoarthritis</Keyword>
      <Keyword>rheumatoid arthritis</Keyword>
      <Keyword>gout</Keyword>
    </Concept>
    <Concept id="D010024" name="Osteoporosis">
      <Keyword>bone loss</Keyword>
      <Keyword>fragility fracture</Keyword>
    </Concept>
  </Concept>
  <Concept id="D011248" name="Pregnancy Complications">
    <Description>Problems arising in pregnancy, at birth or soon afterwards.</Description>
    <Keyword>pregnancy</Keyword>
    <Keyword>childbirth</Keyword>
    <Concept id="D011225" name="Pre-Eclampsia">
      <Keyword>preeclampsia</Keyword>
      <Keyword>gestational hypertension</Keyword>
    </Concept>
    <Concept id="D016640" name="Diabetes, Gestational">
      <Keyword>gestational diabetes</Keyword>
      <Keyword>diabetes in pregnancy</Keyword>
    </Concept>
    <Concept id="D007744" name="Obstetric Labor Complications">
      <Keyword>preterm labor</Keyword>
      <Keyword>postpartum hemorrhage</Keyword>
    </Concept>
  </Concept>
  <Concept id="D000067576" name="Child Health">
    <Description>Care of newborns, children and adolescents.</Description>
    <Keyword>children</Keyword>
    <Keyword>infants</Keyword>
    <Keyword>newborn</Keyword>
  </Concept>
</ConceptHierarchy>
