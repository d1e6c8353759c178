# Phrases by their role, separated by commas. docs/handoffs.md explains each role and the patterns.
# Hindi is spoken with English mixed in, so the English phrases apply as well.
includes: en
transfer: >-
  (ट्रांसफर|ट्रान्सफर|कनेक्ट|फॉरवर्ड|स्थानांतरित|हैंडओवर) (|नहीं) (कर*|किया|की|हो*), (से|साथ) (|नहीं) जोड*, बात (|नहीं) (करा*|करवा*), सौंप*,
  (पास|वापस) भेज*, लाइन (दे*|मिला*), (transfer|connect|forward|handover) (|nahi|nahin) (kar*|kiya|ki|ho*),
  (se|saath) (|nahi|nahin) (jod*|jor*), baat (|nahi|nahin) (kara*|karwa*|karva*), saunp*, (paas|wapas|vapas) bhej*,
  (पर|पास) भेज (रहा|रही|देता|देती), (par|pe) bhej (raha|rahi|deta|deti), आपकी कॉल (~|~ ~|~ ~ ~) को (दे*|भेज*),
  aapki call (~|~ ~|~ ~ ~) ko (de*|bhej*)
underway: >-
  (ट्रांसफर|ट्रान्सफर|कनेक्ट|फॉरवर्ड|स्थानांतरित) (कर|हो|किया जा|की जा) (रहा|रही|रहे), जोड (रहा|रही|रहे), बात (करा|करवा) (रहा|रही|रहे),
  (transfer|connect|forward) (kar|ho|kiya ja|ki ja) (raha|rahi|rahe), jod (raha|rahi|rahe), baat (kara|karwa|karva) (raha|rahi|rahe)
done: >-
  (ट्रांसफर|ट्रान्सफर|कनेक्ट|फॉरवर्ड|स्थानांतरित) (कर दिया|कर दी|किया है|की है|हो गया|हो गई|हो गयी|हो गए|हो गये|हो चुक*|कर चुक*|किया गया|की गई|पूरा हो गया|सफल),
  (से|साथ) (जोड दिया|जोड दी|जुड गए|जुड गये|जुड गई|जुड गया|जुड चुक*), अब (लाइन पर|आपके साथ) (है|हैं),
  (transfer|connect|forward) (kar diya|kar di|kiya hai|ho gaya|ho gayi|ho gai|ho gaye|ho chuk*|kar chuk*|kiya gaya),
  (se|saath) (jod diya|jod di|jud gaye|jud gayi|jud gaya|jud chuk*), ab line (par|pe) (hai|hain), अब आप (~|~ ~|~ ~ ~) से बात कर (रहे|रही),
  ab aap (~|~ ~|~ ~ ~) se baat kar (rahe|rahi)
reach: >-
  बुला*, बात, मदद, सहायता, संभाल*, देखेंगे, देखेंगी, लाइन पर, रुक*, इंतजार, प्रतीक्षा, संपर्क, वापस, भेज*, bula*, baat, madad, sambhal*,
  line (par|pe), ruk*, intezaar, intezar, wapas, vapas, bhej*, (कॉल|लाइन) पर ला*
party: >-
  सहयोगी, साथी, टीम, विभाग, विशेषज्ञ, एजेंट, प्रतिनिधि, अधिकारी, सुपरवाइजर, मैनेजर, इंसान, व्यक्ति, सहायक, असिस्टेंट, कोई, किसी, कर्मचारी,
  एग्जीक्यूटिव, उनसे, वे, sahyogi, saathi, vibhag, visheshagya, pratinidhi, adhikari, insaan, insan, vyakti, koi, kisi, executive, unse,
  रिसेप्शन
person: >-
  इंसान*, इन्सान*, आदमी, व्यक्ति, मनुष्य, एजेंट, प्रतिनिधि, अधिकारी, सुपरवाइजर, मैनेजर, ऑपरेटर, कस्टमर केयर, कर्मचारी, एग्जीक्यूटिव, बंदे,
  ह्यूमन, insaan*, insan*, aadmi, admi, vyakti, pratinidhi, adhikari, karmchari, executive, bande, banda, मालिक, malik
someone: किसी (से|और), टीम, स्टाफ, सीनियर, kisi (se|aur), senior
talk: >-
  बात (|नहीं) (करनी|करना|करा*|करवा*|कर सक*|हो सक*), (जोडिए|जोडें|जोडो|जोड दीजिए|जोड दो|मिलाइए|मिलाओ), (कनेक्ट|ट्रांसफर) (कर*|कीजिए),
  baat (|nahi|nahin) (karni|karna|kara*|karwa*|karva*|kar sak*|ho sak*), (jodiye|jodo|jod do|jod dijiye|milao),
  (connect|transfer) (kar*|kijiye), बात (~|~ ~|~ ~ ~|~ ~ ~ ~) (हो सक*|करा*|करवा*), baat (~|~ ~|~ ~ ~|~ ~ ~ ~) (ho sak*|kara*|karwa*|karva*),
  से (हो सक*|करा*|करवा*), se (ho sak*|kara*|karwa*|karva*), को (फोन|लाइन) (दो|दीजिए|दें), ko (phone|line) (do|dijiye|dein)
want: चाहिए, चाहता, चाहती, बुला*, दीजिए, chahiye, chahta, chahti, bulao, bulaiye, dijiye
transfer_me: >-
  (कॉल|मुझे) ट्रांसफर (कर*|कीजिए), (call|mujhe) transfer (kar*|kijiye), कोई (एजेंट|इंसान|प्रतिनिधि) (उपलब्ध|है),
  koi (agent|insaan) (available|hai)
machine: मशीन, रोबोट, बॉट, कंप्यूटर
not_request: >-
  क्या आप (|एक|कोई|असली) (इंसान|रोबोट), बात (की|हुई|कर रहा|कर रही), (पिछले|पिछली), ने (कहा|बताया|बोला), (मेरे|मेरा) (मैनेजर|एजेंट),
  kya aap (|ek|koi|asli) (insaan|insan|robot), baat (ki|hui|kar raha|kar rahi), (pichle|pichli), ne (kaha|bataya|bola),
  (mere|mera) (manager|agent), (आदमी|व्यक्ति) के लिए, (aadmi|admi|vyakti) ke liye, (पहले|pehle|pahle) (अपने|apne)
withdraw: रहने (दो|दीजिए), छोडो, छोडिए, rehne (do|dijiye), chhodo, chodo
please: कृपया, प्लीज, जी, से, अभी, kripya, ji, se, abhi
negation: नहीं, नही, मत, असमर्थ, विफल, nahi, nahin, nahee, mat
harmless: >-
  कोई (बात|दिक्कत|समस्या) नहीं, चिंता (मत|न), (फोन|कॉल) (मत|न), koi (baat|dikkat|problem) (nahi|nahin), chinta (mat|na), (phone|call) mat
condition: अगर, यदि, जब, जैसे ही, agar, yadi, jab, jaise hi
break: लेकिन, मगर, क्योंकि, इसलिए, और, जो, lekin, magar, kyunki, kyonki, isliye, aur, jo
goods: >-
  पैसे, पैसा, रुपये, रुपए, राशि, रकम, खाते में, बैलेंस, इंटरनेट, वाईफाई, नेटवर्क, paise, paisa, rupaye, rupay, rakam, khate (me|mein),
  रिफंड, आधार, refund, aadhaar, aadhar, payment, भुगतान
reason: >-
  क्योंकि, वजह से, के कारण, बंद (है|हो*), उपलब्ध नहीं, व्यस्त, बिजी, (जवाब|उत्तर) नहीं, नहीं (उठा*|लग*|मिल*|हो पा*|हो सक*),
  (उठा|लग|मिल) नहीं, संपर्क नहीं, मौजूद नहीं, छुट्टी, तकनीकी, विफल, समय (के बाद|समाप्त|खत्म), kyunki, kyonki, wajah se, vajah se, ke karan,
  band (hai|ho*), (uplabdh|available|maujood|jawab|javab|sampark|free) (nahi|nahin), vyast, (nahi|nahin) (utha*|lag*|mil*|ho pa*|ho sak*),
  (utha|lag|mil) (nahi|nahin), chhutti, takniki, (दूसरी|दूसरे|अन्य) (कॉल|ग्राहक*), (dusri|doosri|dusre) call*, कोई (|भी) नहीं है,
  koi (|bhi) (nahi|nahin) hai, जा चुके, (आपकी|apki|aapki) (पहचान|pehchan|pahchan), (शिफ्ट|shift)
callback: >-
  कॉलबैक, कॉल बैक, (वापस|आपको) (|~|~ ~) (कॉल|फोन), संपर्क (करेगा|करेगी|करेंगे), (wapas|vapas|aapko) (|~|~ ~) (call|phone),
  (sampark|contact) (karega|karegi|karenge)
case: टिकट, शिकायत दर्ज, केस (बना*|दर्ज), (shikayat|complaint) (darj|register), case (bana*|darj)
message: (संदेश|मैसेज) (ले*|छोड*|लिख*|दे*|पहुंचा*), (sandesh|message) (le*|chhod*|chod*|likh*|de*)
next_step: >-
  (दोबारा|फिर से|बाद में) (कोशिश|प्रयास|कॉल|फोन), तब तक, ईमेल, एसएमएस, (dobara|phir se|baad mein|baad me) (koshish|try|call|phone), tab tak
intro: >-
  मेरा नाम, बोल (रहा|रही), मैं (~|~ ~|~ ~ ~|~ ~ ~ ~) हूं, स्वागत, mera naam, bol (raha|rahi), main (~|~ ~|~ ~ ~|~ ~ ~ ~) (hoon|hun|hu),
  swagat
voicemail: >-
  वॉइसमेल, वॉयसमेल, (बीप|टोन) के बाद, संदेश (छोडें|छोडिए|रिकॉर्ड), स्विच ऑफ, पहुंच से बाहर, (beep|tone) ke baad,
  sandesh (chhode*|chode*|record)
again: फिर से, दोबारा, कितनी बार, (phir|fir) se, dobara, kitni baar
asks_details: >-
  (आपका|अपना|आपकी|अपनी) (|~) (नाम|नंबर|खाता|पता|समस्या|जन्म*), बताइए, क्या मदद,
  (aapka|apna|aapki|apni) (|~) (naam|number|khata|pata|samasya), bataiye, kya madad
filler: >-
  आपका, आपको, करना, करनी, चाहिए, धन्यवाद, नमस्ते, नहीं, नंबर, बहुत, बारे, मुझे, मेरा, मेरी, मेरे, लेकिन, शुक्रिया, अच्छा, क्या, aapka,
  aapko, accha, achha, baat, bahut, baare, chahiye, dhanyavad, haan, hain, hoon, karna, karni, lekin, mein, main, mera, mere, meri, mujhe,
  naam, nahi*, namaste, raha, rahi, shukriya, theek, मैं, कर, सकती, सकता
stuck: समझ नहीं, नहीं समझ*, काम नहीं, अभी भी, samajh (nahi|nahin), (nahi|nahin) samjh*, kaam (nahi|nahin), abhi bhi
hello: हैलो, हेलो, कोई है, सुन (रहे|पा), आवाज (आ|नहीं), koi hai, sun (rahe|pa), (awaaz|awaz) (aa|nahi)
present: लाइन पर, बात (कीजिए|करें|कर लीजिए), line (par|pe), baat (kijiye|karein)
vague: ट्रांसफर, ट्रान्सफर, जोड, जुड, कनेक्ट, (transfer|connect) (kar|ho|kiya), jod, jud
past: पिछले, पिछली, pichle, pichli
call: कॉल, लाइन, फोन
welcome: नमस्ते, नमस्कार, स्वागत, namaste, swagat
notice: आपसे बात (करेंगे|करेंगी|करेगा|करेगी), aapse baat (karenge|karengi|karega|karegi)
regret: माफ*, क्षमा, खेद, लगता है, maaf*, kshama, khed, lagta hai
parting: धन्यवाद, अलविदा, और कुछ, dhanyavad, aur kuch
office: ऑफिस, दफ्तर, कार्यालय, अभी, आज, abhi, aaj
hours: सोमवार, सिर्फ, केवल, बजे, sirf, keval, baje, somvar
told: (पहले|अभी) (|ही|तो|भी) (बता*|दे चुक*), (pehle|pahle|abhi) (|hi|to|toh|bhi) (bata*|de chuk*)
deflect: जरूरत नहीं, (zaroorat|zarurat|jarurat) (nahi|nahin)
