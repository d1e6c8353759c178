# Hindi, in Devanagari and romanised, and as it is mixed with English. docs/settings.md explains every list.
# A verb is its stem or a noun, and the words after it give the tense: "book kar diya", "भेज दिया गया है".
auxiliaries: after
borrows: en

common: >-
  है, हैं, आप, आपका, आपकी, आपके, आपको, में, मैं, मैंने, का, की, के, को, से, पर, और, यह, नहीं, हाँ, जी, क्या, कर, हो,
  गया, गई, दिया, दी, लिए, ठीक, धन्यवाद, मुझे, मेरा, मेरी, बस, कुछ, हूँ, अभी, hai, hain, aap, aapka, aapki, aapke, aapko,
  apka, apki, apko, mein, maine, ka, ki, ke, ko, se, aur, yeh, nahi, nahin, haan, ji, kya, kar, ho, gaya, gayi, gaye,
  diya, di, liye, theek, thik, dhanyavaad, dhanyawad, shukriya, mujhe, mera, meri, bas, kuch, hoon, hun, abhi, karo,
  kijiye, karna, karke, raha, rahi, chahiye, baje, kal, bhej, accha, acha, achha, bhi, toh, itna, tha, bahut, namaste,
  dijiye, sakta, sakti

numbers: >-
  0 शून्य ज़ीरो जीरो shunya, 1 एक ek वन, 2 दो do टू, 3 तीन teen थ्री, 4 चार char chaar फोर,
  5 पाँच पांच paanch panch फाइव, 6 छह छः छे chhe chhah che सिक्स, 7 सात saat सेवन, 8 आठ aath एट, 9 नौ nau नाइन,
  10 दस das, 11 ग्यारह gyarah, 12 बारह barah, 13 तेरह terah, 14 चौदह chaudah, 15 पंद्रह pandrah, 16 सोलह solah,
  17 सत्रह satrah, 18 अठारह atharah, 19 उन्नीस unnis, 20 बीस bees, 25 पच्चीस pachchis, 30 तीस tees, 40 चालीस chalis,
  50 पचास pachas, 60 साठ saath, 70 सत्तर sattar, 80 अस्सी assi, 90 नब्बे nabbe, 100 सौ sau, 1000 हज़ार hazaar hazar

grammar:
  self: >-
    (कर|करवा|करा|) (दिया|दी|दिए|दिये|दीं|लिया|ली), कर (लिए|चुका|चुकी), किया, (की|किए) (है|हैं),
    (kar|kr|karwa|karva|kara|) (diya|dia|di|dee|diye|liya|lia|li), kar (liye|chuka|chuki),
    (kardiya|kardi|karliya|karli), kiya, (ki|kiye) (hai|hain)
  passive: >-
    (हो|) (गया|गई|गयी|गए|गये|गईं), हो (चुका|चुकी|चुके),
    (कर|) (दिया|दी|दिए|दिये|लिया|ली|किया|की|किए) (गया|गई|गयी|गए|गये|जा चुका|जा चुकी), जा (चुका|चुकी|चुके), (हुआ|हुई),
    (ho|) (gaya|gya|gayi|gai|gyi|gaye|gae), (hogaya|hogya|hogayi|hogai), ho (chuka|chuki|chuke),
    (kar|) (diya|di|diye|liya|li|kiya|ki|kiye) (gaya|gya|gayi|gai|gaye|ja chuka|ja chuki), ja (chuka|chuki|chuke),
    (hua|hui)
  stative: है, हैं, hai, hain, he, h
  other: आपने, उन्होंने, उसने, ने, aapne, apne, unhone, usne, ne
  pending: >-
    (कर|हो|) (रहा|रही|रहे|सकता|सकती|सकते|देता|देती|देते|दूँगा|दूँगी|देंगे|दूँ|जाएगा|जाएगी|जायेगा|जाएंगे|जाए|जाता|जाती|जाते|पाया|पाई),
    करूँ*, करेंगे, करना, करने, करता, करती, करें, कीजिए, होगा, होगी, होने, होना, होता, होती, चाहिए,
    (kar|ho|) (raha|rahi|rahe|sakta|sakti|sakte|deta|deti|dete|dunga|dungi|doonga|doongi|denge|du|dun|doon|jayega|jayegi|jaega|jaegi|jaayega|jaayegi|jayenge|jaye|jata|jati|jaata|paya|payi),
    karu*, karoon*, karenge, karna, karne, karta, karti, karein, kijiye, hoga, hogi, hone, hona, hota, hoti, chahiye,
    (किया|की|दिया|दी) (जा|जाएगा|जाएगी|जाता|जाती), (kiya|ki|diya|di) (ja|jayega|jayegi|jaega|jata|jaata|jati)
  condition: अगर, यदि, जब, जैसे ही, होते ही, agar, yadi, jab, jaise hi, hote hi
  negation: नहीं, नही, न, मत, nahi, nahin, nhi, nai, mat
  hearsay: >-
    आपने (कहा|बताया), दिख (रहा|रही), लगता है, शायद, के (अनुसार|मुताबिक), aapne (kaha|bataya|bola), dikh (raha|rahi),
    lagta hai, shayad, ke (according|anusar|mutabik|hisaab se)
  earlier: था, थी, थे, पिछले, पिछली, tha, thi, pichle, pichhle, pichli
  habit: आमतौर, हमेशा, aamtaur, hamesha, usually, normally, सारे, सभी, saare, sare, sabhi
  regret: दुर्भाग्य*, unfortunately, माफ़ (कीजिए|करें|कीजिएगा), खेद, maaf (kijiye|karein|kijiyega), sorry
  now: अभी, अब, सफलतापूर्वक, abhi, ab, successfully, safaltapurvak
  another: दूसरा, दूसरी, एक और, दोबारा, फिर से, भी, dusra, doosra, dusri, doosri, ek aur, dobara, phir se, fir se, bhi
  asks: क्या, कौन, कैसे, क्यों, kya, kaun, kaise, kyun, kyon
  asks_when: कब, कहाँ, कितने बजे, kab, kahan, kitne baje
  tag: ना, है ना, na, hai na, right
  join: और, लेकिन, मगर, तो, क्योंकि, aur, lekin, magar, toh, kyunki, and, but
  filler: >-
    भी, ही, जी, हाँ, बिल्कुल, ठीक है, सर, मैडम, मैंने, हमने, पहले ही, bhi, hi, ji, haan, bilkul, theek hai, sir, madam,
    maine, humne, already, okay, ok, पहले से, pehle se, pahle se
  determiner: एक, ek
  yours: आपका, आपकी, आपके, तुम्हारा, aapka, aapki, aapke, apka, apki, apke, tumhara
  ours: हमारा, हमारी, हमारे, hamara, hamari, hamare, humara, humari
  pronoun: आपको, यह, ये, वह, वो, इसे, उसे, सब, काम, aapko, apko, yeh, ye, woh, wo, ise, use, sab, kaam
  preposition: के लिए, पर, में, को, से, ke liye, par, pe, mein, ko, se
  weekday: >-
    सोमवार, मंगलवार, बुधवार, गुरुवार, शुक्रवार, शनिवार, रविवार, somvar, somvaar, mangalvar, mangalvaar, budhvar,
    budhvaar, guruvar, guruvaar, shukravar, shukravaar, shanivar, shanivaar, ravivar, ravivaar, monday, tuesday,
    wednesday, thursday, friday, saturday, sunday
  when: आज, कल, परसों, बजे, सुबह, शाम, दोपहर, तारीख, aaj, kal, parso, parson, baje, subah, shaam, dopahar, tareekh
  neutral: >-
    कोई (बात|दिक्कत|समस्या) नहीं, चिंता (मत|न) (करें|कीजिए), koi (baat|dikkat|problem) (nahi|nahin),
    (chinta|tension) (mat|na) (karein|kijiye|lijiye)
  taken: पहले से, पहले ही, लेकिन, pehle se, pahle se, already, lekin

actions:
  book:
    verbs: बुक, बुक्ड, शेड्यूल, रिज़र्व, आरक्षित
    with_object: तय, फिक्स, निर्धारित, पक्का, पक्की, tay, fix, pakka, pakki
    idioms: >-
      (booking|reservation) (kar di|kar diya|ho gayi|ho gai|ho gaya|ho chuki),
      (बुकिंग|रिज़र्वेशन) (कर दी|कर दिया|हो गई|हो गयी|हो गया|हो चुकी)
  reschedule:
    verbs: रीशेड्यूल, रिशेड्यूल, शिफ्ट, स्थगित, पोस्टपोन, आगे बढ़ा, shift, aage badha
  cancel:
    verbs: कैंसल, कैंसिल, कैन्सल, रद्द, निरस्त, radd, rad, cancle
    with_object: बंद, band
  send:
    verbs: >-
      भेज, भेजा/भेजा/भेजा, भेजी/भेजी/भेजी, भिजवा, सेंड, ईमेल, मेल, एसएमएस, व्हाट्सएप, मैसेज, शेयर, bhej, bhejo,
      bheja/bheja/bheja, bheji/bheji/bheji, bhijwa, share
  update:
    verbs: अपडेट, बदल, बदला, बदली, चेंज, अपग्रेड, सुधार, संशोधित, badal, badlo, badla, sudhar
    with_object: बढ़ा, घटा, सेट, badha, ghata
  add:
    verbs: जोड़, जोड़ा, ऐड, एड, रजिस्टर, पंजीकृत, jod, joda, jodo
    with_object: डाल, लगा, शामिल, अप्लाई, daal, dal, laga, shamil
  remove:
    verbs: हटा, हटाया, डिलीट, रिमूव, मिटा, माफ़, hata, hatao, hataya, mita, maaf
  pay:
    verbs: चार्ज, रिचार्ज, चुका/
    with_object: जमा, काट, कट, भर, jama, kaat, kat, bhar
  refund:
    verbs: रिफंड, रिफ़ंड, रीफंड, लौटा, क्रेडिट, lauta
    with_object: वापस, wapas, vapas, waapas
  transfer:
    verbs: ट्रांसफर, ट्रान्सफर
  block:
    verbs: ब्लॉक, ब्लाक, फ्रीज़, लॉक, सस्पेंड
    with_object: बंद, रोक, band, rok
  unblock:
    verbs: अनब्लॉक, अनलॉक
  activate:
    verbs: एक्टिवेट, सक्रिय, चालू, chalu, chaalu
    with_object: शुरू, shuru
  deactivate:
    verbs: डीएक्टिवेट, निष्क्रिय
    with_object: बंद, band
  record:
    verbs: दर्ज, सेव, सबमिट, रजिस्टर, लॉग, darj, darz
    with_object: नोट, लिख, बना, रेज़, फाइल, खोल, likh, bana, khol
  notify:
    verbs: सूचित, एस्केलेट, इन्फॉर्म, suchit, soochit
  reset:
    verbs: रीसेट, रिसेट
  renew:
    verbs: रिन्यू, नवीनीकृत
  order:
    verbs: ऑर्डर, आर्डर, मंगवा, खरीद, mangwa, kharid
  make:
    verbs: प्लेस, जारी, शुरू, इनिशिएट, जनरेट, बना, डाल, लगा, jaari, jari, shuru, bana, daal, laga
  finish:
    verbs: प्रोसेस, कन्फर्म, कंफर्म, कन्फ़र्म, पूरा, पूरी, सफल, pura, poora, puri, poori, safal
    idioms: >-
      हो गया (है|) (जी|सर|मैडम), ho gaya (hai|) (ji|sir|madam), (काम|ये|यह) हो गया, (kaam|ye|yeh) ho gaya,
      kar diya (hai|) (ji|sir|madam)
  none:
    verbs: >-
      चेक, देख, समझ, सुन, मिल, बता, वेरिफाई, फेल, dekh, samajh, sun, mil, bata, (पूरी तरह|फुल) बुक,
      (full|fully|poori tarah) book(|ed)

things:
  appointment: >-
    अपॉइंटमेंट, अपॉइन्टमेंट, अपोइंटमेंट, अप्वाइंटमेंट, बुकिंग, टेबल, स्लॉट, मुलाकात, मीटिंग, कमरा, फ्लाइट, विज़िट,
    टेक्नीशियन, कैब, आरक्षण, समय, kamra, mulakat, samay
  callback: कॉलबैक, कॉल बैक
  order: ऑर्डर, आर्डर, डिलीवरी, पार्सल, सामान, saman, samaan
  prescription: दवा, दवाई, dawa, dawai
  refund: रिफंड, रीफंड, धनवापसी
  payment: भुगतान, पेमेंट, बिल, किस्त, ईएमआई, रिचार्ज, bhugtan, bhugtaan, kist, emi, recharge
  transfer: ट्रांसफर
  money: पैसे, पैसा, रुपये, रुपए, राशि, रकम, paise, paisa, rupaye, rupay, rashi, rakam
  ticket: शिकायत, टिकट, कंप्लेंट, अनुरोध, रिक्वेस्ट, क्लेम, आवेदन, केस, shikayat, shikaayat, anurodh
  note: नोट, टिप्पणी
  reading: रीडिंग, मीटर
  cancellation: कैंसलेशन, रद्दीकरण
  change: बदलाव, badlav, badlaav
  enrolment: पंजीकरण, रजिस्ट्रेशन, वेटिंग लिस्ट, प्रतीक्षा सूची
  discount: छूट, डिस्काउंट, कूपन
  message: संदेश, मैसेज, लिंक, रसीद, ओटीपी, कोड, कन्फर्मेशन, पुष्टि, स्टेटमेंट, sandesh, raseed, rasid
  account: खाता, खाते, अकाउंट, प्रोफाइल, khata, khate
  email: ईमेल, मेल
  sms: एसएमएस, व्हाट्सएप
  phone: फ़ोन, मोबाइल
  address: पता, पते, एड्रेस, pata
  password: पासवर्ड, पिन
  name: नाम, naam
  card: कार्ड, (क्रेडिट|डेबिट) कार्ड
  seat: सीट
  limit: लिमिट, सीमा
  subscription: प्लान, पॉलिसी, सदस्यता, सब्सक्रिप्शन, सेवा, सर्विस, कनेक्शन, पैक, seva, connection, pack
  identity: पहचान, जन्मतिथि, वेरिफिकेशन, pehchan, pehchaan
  talk: कॉल, भाषा, हिंदी, सवाल, बात, bhasha, sawal, baat
  details: जानकारी, विवरण, डिटेल्स, jankari, jaankari

dialogue:
  farewell: >-
    अलविदा, बाय, बाई बाई, गुडबाय, गुड बाय, टाटा, फिर मिलेंगे, फिर मिलते हैं, फिर बात करते हैं, शुभ रात्रि,
    दिन (शुभ|अच्छा|मंगलमय) (हो|रहे), (ख्याल|खयाल|ध्यान) (रखिए|रखें|रखना|रखिएगा), टेक केयर, खुदा हाफ़िज़,
    (फ़ोन|) (रखता|रखती) हूँ, (चलता|चलती) हूँ, हैव अ ~ डे, शुभ दिन, alvida, tata,
    (phir|fir) (milenge|milte hain|baat karte hain), shubh ratri, din (shubh|accha|achha|acha|mangalmay) (ho|rahe),
    (khayal|khyal|dhyan|dhyaan) (rakhiye|rakhein|rakhna|rakhiyega), khuda hafiz, allah hafiz,
    (phone|) (rakhta|rakhti) (hoon|hun|hu), (chalta|chalti) (hoon|hun|hu), shubh din,
    (call|phone) (kaat|band kar|rakh) (raha|rahi), (कॉल|फ़ोन) (काट|समाप्त कर|रख) (रहा|रही),
    baat karke (accha|achha|acha) laga, बात करके अच्छा लगा, ram ram, राम राम, बाय बाय, बाइ,
    baad (mein|me) (baat karte|milte) (hain|hai), बाद में (बात करते|मिलते) हैं, (कल|जल्द|जल्दी) (मिलते हैं|मिलेंगे),
    (kal|jald|jaldi) (milte hain|milenge), (रखते|चलते) हैं (फिर|अब), (rakhte|chalte) hain (phir|ab),
    (फ़ोन|फोन|कॉल) (रखते हैं|रख दीजिए|रख सकते हैं), (phone|call) (rakhte hain|rakh dijiye|rakh sakte hain),
    (यात्रा|सफ़र|शाम) (शुभ|मंगलमय|सुखद) (हो|रहे), (yatra|safar|shaam) (shubh|mangalmay|sukhad) (ho|rahe), शुभ यात्रा,
    shubh yatra, जय (श्री कृष्ण|श्री राम|हिंद|माता दी), jai (shri krishna|shree krishna|shri ram|hind|mata di),
    गुड नाइट, सी यू, (rakhu|rakhoon|rakhun) (phir|ab), din (accha|achha|acha|shubh) (jaye|beete|guzre),
    दिन (अच्छा|शुभ) (जाए|बीते|गुज़रे)
  parting: बाई, नमस्ते, नमस्कार, namaste, namaskar, रॉन्ग नंबर, गलत नंबर, galat number, मिलते हैं, milte hain
  sign_off: >-
    (कॉल|फ़ोन|संपर्क) करने के लिए (आपका|) (बहुत|) (धन्यवाद|शुक्रिया),
    (call|phone|sampark) karne ke liye (aapka|) (bahut|) (dhany*|shukriya|thank you|thanks),
    (समय देने|बात करने|चुनने|जुड़ने) के लिए (आपका|) (बहुत|) (धन्यवाद|शुक्रिया),
    (samay dene|time dene|baat karne|chunne|judne) ke liye (aapka|) (bahut|) (dhany*|shukriya|thank you|thanks)
  done: >-
    बस (इतना|यही) (ही|) (था|है|चाहिए था|काफ़ी है|), इतना ही (था|), और कुछ नहीं (चाहिए|), कुछ और नहीं (चाहिए|),
    (बस|काम) हो गया, कोई और सवाल नहीं, bas (itna|yahi|yehi) (hi|) (tha|hai|chahiye tha|kaafi hai|), itna hi (tha|),
    aur kuch* (nahi|nahin|nhi) (chahiye|), kuch* aur (nahi|nahin|nhi) (chahiye|), (bas|kaam) ho gaya,
    baad (mein|me) (call|phone|baat) (karta|karti|karunga|karungi), बाद में (कॉल|फ़ोन|बात) (करता|करती|करूँगा|करूँगी),
    bas (itna|yahi) (hi|) (kaam|puchna|poochna|jaanna|janna) tha, बस (इतना|यही) (ही|) (काम|पूछना|जानना) था,
    (दोबारा|फिर से|अब) (कॉल|फ़ोन|फोन) मत (करना|कीजिए|करो),
    (dobara|dubara|phir se|ab) (call|phone) mat (karna|kijiye|karo), (इतना|यही) (काफ़ी|बहुत) है,
    (itna|yahi) (kaafi|kafi|bahut) hai, (aur|) koi (sawal|sawaal|doubt|question) (nahi|nahin),
    (यही|इतना ही) (पूछना|जानना) था, (yahi|itna hi) (puchna|poochna|janna|jaanna) tha,
    bas (yahi|itna hi|itna) ~ (karna|karwana) tha, बस (यही|इतना ही) ~ (करना|करवाना) था
  decline: >-
    बस, कुछ नहीं, सब ठीक है, bas, kuch* (nahi|nahin), sab (theek|thik) hai,
    (अभी|फ़िलहाल|फिलहाल) (के लिए|तो|) (नहीं|कुछ नहीं), (abhi|filhal|filhaal) (ke liye|toh|) (nahi|nahin|kuch nahi),
    सब (क्लियर|समझ आ गया), sab (clear|samajh aa gaya), (ज़रूरत|जरूरत) नहीं, (zaroorat|zarurat|jarurat) (nahi|nahin)
  "no": नहीं, नही, ना, नो, nahi, nahin, nhi, na
  "yes": हाँ, हां, जी हाँ, बिल्कुल, यस, haan, han, ha, ji haan, haanji, hanji, bilkul
  thanks: >-
    धन्यवाद, शुक्रिया, थैंक यू, थैंक्यू, थैंक्स, थैंक, आभार, dhanyavaad, dhanyavad, dhanyawad, dhanyawaad, dhanyabad,
    shukriya, sukriya, shukria
  courtesy: >-
    आपका, आपको भी, बहुत, सर, मैडम, भाई, भैया, चलिए, चलो, तो, फिर, स्वागत है, सो मच, aapka, aapko bhi, bahut, bohot,
    bhai, bhaiya, chaliye, chalo, toh, phir, koi baat nahi
  backchannel: >-
    जी, अच्छा, ठीक, ठीक है, ओके, हम्म, हूँ, सही, ji, accha, acha, achha, achcha, (theek|thik|teek) (hai|he|), sahi
  greeting: >-
    हेलो, हैलो, स्वागत, बोल (रहा|रही) हूँ, swagat, bol (raha|rahi) (hoon|hun), नमस्ते, नमस्कार, namaste, namaskar
  resume: >-
    रुकिए, रुको, एक (और|) (बात|सवाल) (और|), सुनिए, लेकिन, rukiye, ruko, ek (aur|) (baat|sawal|sawaal) (aur|), suniye,
    lekin
  offer: >-
    (और|कोई और) (कुछ|कोई|मदद|सहायता), कुछ और, (aur|koi aur) (kuch*|koi|madad|help|sahayata), kuch* aur,
    (अन्य|दूसरी|दूसरा) (कोई|) (सहायता|मदद|जानकारी|सवाल|समस्या),
    (anya|dusri|doosri) (koi|) (sahayata|madad|jankari|jaankari|samasya), इसके (अलावा|अतिरिक्त), iske (alawa|alava),
    और किसी (चीज़|तरह|बात), aur kisi (cheez|chiz|tarah|baat)
  idle: >-
    (सुन|लाइन पर) (रहे|पा रहे|) हैं, एक (मिनट|सेकंड|क्षण|पल), प्रतीक्षा करें,
    (sun|line par|line pe) (rahe|pa rahe|) hain, ek (minute|second|pal), hold (kijiye|karein)
  repeat: >-
    दोबारा, फिर से, दोहरा*, क्या (कहा|बोला), (सुनाई|समझ) नहीं, रिपीट, dobara, dubara, (phir|fir) se, dohra*,
    kya (kaha|bola), (sunai|samajh) (nahi|nahin), (awaaz|awaz|aawaz) (kat|nahi|nahin), आवाज़ (कट|नहीं)
  neutral: >-
    बस (इतना|यही) (बता*|पूछना|जानना), bas (itna|yahi) (bata*|puchna|poochna|janna),
    tata (sky|motors|play|aig|capital|power), टाटा (स्काई|मोटर्स|प्ले),
    (nahi|nahin|नहीं) (mila|mili|aaya|aayi|hua|hui|chal|मिला|मिली|आया|आई|हुआ|हुई|चल)
  wants: मुझे, चाहिए, करना, बताइए, mujhe, chahiye, karna, bataiye, batao

tools:
  lookup: dekho, dekhein, khojo, dhundo, jaanch, janch, batao
  lookup_noun: sthiti, jankari, jaankari
  and: aur

results:
  error: त्रुटि, विफल, असफल, एरर, truti, vifal, asafal
  refusal: >-
    अस्वीकृत, अमान्य, उपलब्ध नहीं, नहीं (हो सका|हो सकी|हो पाया|हो पाई|मिला), (nahi|nahin) (ho saka|ho paya|mila),
    uplabdh nahi
  success: सफल, सफलतापूर्वक, safal

markup:
  code: (ओपन|क्लोज़) (कर्ली|) (ब्रेस|ब्रैकेट), (टूल|फंक्शन) अंडरस्कोर, फंक्शन इक्वल*
  jargon: आर्ग्युमेंट*, आर्गुमेंट*, आर्ग्यूमेंट*, पैरामीटर*, टूल कॉल, फंक्शन कॉल, कर्ली (ब्रेस|ब्रैकेट)
  underscore: अंडरस्कोर
  equals: इक्वल*
  symbol: कोलन, कोट, कॉमा, स्लैश, ब्रैकेट, फंक्शन, नेम
  address: ईमेल, जीमेल, डॉट कॉम, पासवर्ड
