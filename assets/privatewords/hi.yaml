# The Hindi vocabulary of redaction, in Devanagari and in Latin letters. en.yaml explains each list.
language: hi

card: (क्रेडिट|डेबिट|एटीएम|) कार्ड (नंबर|नम्बर|संख्या|का नंबर|), card ka number, सोलह (अंक|अंकों), solah (ank|ankon)
expiry: एक्सपायरी, समाप्ति, वैधता
security_code: सीवीवी, सी वी वी, (सुरक्षा|सिक्योरिटी) कोड, पीछे (के|का|वाले|वाला|लिखे|लिखा), (peeche|piche) (ke|ka|wale|wala|likhe|likha), तीन (अंक|अंकों)
pin: पिन (नंबर|), ओटीपी, ओ टी पी, कोड, एमपिन, mpin, (upi|atm) pin, (यूपीआई|एटीएम) पिन, (चार|छह) (अंक|अंकों)
password: पासवर्ड, (गुप्त|सुरक्षा) (शब्द|प्रश्न|सवाल), यूजर(| )नेम, जन्म स्थान
national_id: आधार (कार्ड|) (नंबर|संख्या|), (aadhaar|aadhar|adhaar|adhar) (card|) (number|), पैन (कार्ड|) (नंबर|), pan (card|) (number|), पासपोर्ट, वोटर आईडी, लाइसेंस, पहचान (पत्र|संख्या), राशन कार्ड, ration card
account: >
  (खाता|खाते|अकाउंट|एकाउंट|पॉलिसी|ग्राहक|कस्टमर|सदस्यता|मेंबर|उपभोक्ता|लोन) (का|की|) (नंबर|नम्बर|संख्या|आईडी|), (khata|khaata|khate|grahak) (ka|) (number|sankhya|), consumer number, आईडी, ifsc, आईएफएससी, यूपीआई,
  (आखिरी|अंतिम) चार (अंक|), (aakhri|akhri|aakhiri) (char|chaar), (गाड़ी|gaadi|gadi) (का|ka|) (नंबर|number)
phone: (फोन|मोबाइल|संपर्क|व्हाट्सएप) (नंबर|नम्बर|), (मेरा|आपका|अपना|उनका|नया) (नंबर|नम्बर), (mera|aapka|apka|apna|unka|naya) (number|nambar), (इस|किस) नंबर, (is|kis) number
email: (ईमेल|ई मेल|मेल) (आईडी|पता|एड्रेस|)
address: >
  (मेरा|आपका|अपना|पूरा|नया|घर का|डिलीवरी का) पता, पता (है|क्या|बताइए|बताएं|बताइये), (mera|aapka|apka|apna|poora|pura|naya|ghar ka) pata, pata (hai|kya|bataiye|batayein), एड्रेस, पिन(| )कोड, pin(| )code, कहां (रहते|रहती), kahan (rehte|rehti|rahte)
birth_date: जन्म(| )(तिथि|दिन|तारीख), जन्म (की तारीख|), डेट ऑफ बर्थ, पैदा, (janm|janam)(| )(tithi|din|tareekh|), paida
name: (पूरा|शुभ|) नाम, (poora|pura|shubh|) (naam|nam), सरनेम, उपनाम, कौन बोल, kaun bol, किससे बात, किस से बात, kisse baat, किसके (नाम|लिए), kiske (naam|liye)
number: नंबर, नम्बर, संख्या, अंक, nambar, sankhya
harmless: >
  (ऑर्डर|आर्डर|बुकिंग|टिकट|शिकायत|ट्रेन|फ्लाइट|कमरा|सीट|रेफरेंस|बिल) (नंबर|संख्या|आईडी|), (shikayat|complaint|train|pnr) (number|), पीएनआर, प्लेटफॉर्म, बैलेंस, कीमत, किराया, राशि, कुल, अपॉइंटमेंट,
  (keemat|kimat|kiraya|kul), कितन(ा|े|ी), kitn(a|e|i), (कंपनी|दवा|दवाई|होटल) का नाम, (company|dawa|dawai|hotel) ka naam
spelling: स्पेलिंग, वर्तनी
who: कौन, किससे, किसके, किसका, kaun, kisse, kiske, kiska
where: कहां, किधर, kahan, kaha, kidhar
again: दोबारा, फिर से, दोहरा*, आगे, बोलिए, dobara, phir se, aage, boliye
is: है, हैं, hai, hain, (rakha|daala|dala|banaya) (tha|hai), (रखा|डाला|बनाया) (था|है)
is_after: है, हैं, था, hai, hain, tha

plain: >
  अगर अच्छा अब अभी आ आगे आज आया इसलिए ऊपर एवं ऐसा ओर और कब कभी कर करके करता करती करते करना करनी करने करें करो कल कहां का कि किया किस किसी की कुछ कृपया के कैसे को कोई कौन क्या क्यों क्योंकि गई गए गया गलत चाहता चाहती चाहते चाहिए जब जरूर जल्दी जा जाएगा जाएगी जी जो ठीक तक तब तो
  था थी थे दिन दिया दीजिए दें देना धन्यवाद न नमस्कार नमस्ते नया नहीं ना ने पर परसों पहले पास पूरा फिर बजे बता बताइए बताइये बताएं बस बहुत बात बाद बारे बिल्कुल बोल भी भूल मत मदद माफ मिल मिला में मैडम यहां या रहा रही रहे रात लिए लिख लीजिए लेकिन वहां वाला वाली वाले
  शाम शुक्रिया सकता सकती सकते सब सर सही साथ सुबह से हां ही हुआ हुई हूं है हैं हो होगा होगी सोमवार मंगलवार बुधवार गुरुवार शुक्रवार शनिवार रविवार हेलो हैलो ओके सॉरी प्लीज
  aa aaj aage aaya ab abhi accha acha achha agar aur baad baare baat bahut bas bata batao bataiye batayein bhai bhaiya bhi bhool bilkul bol bolo boliye chahiye chahta chahti chahte de dena dhanyavaad dhanyavad dhanyawad dijiye din diya galat gaya gaye gayi
  haan hai hain han hi ho hoga hogi hoon hu hua hui hun ja jaldi jayega jayegi jab ji jo ka kab kabhi kahan kaise kal kar karein karke karna karni karne karo karta karte karti kaun ke ki kis kisi kiya ko koi kripya kuch kya kyun kyunki lekin lijiye likh liye
  maaf madad mat mein mil mila na nahi nahin namaskar namaste naya ne paas par parso pe pehle phir raat raha rahe rahi sab sahi sakta sakte sakti se shaam shukriya subah tab tak tha theek thi thik toh wahan wala wale wali ya yahan zaroor
  याद yaad रीसेट बदलना badalna काम kaam चेंज लॉक साहब साहिबा sahab sahib
ordinary: ग्राहक घर काम समस्या सवाल सेवा सहायक मैनेजर एजेंट परेशान बीमार खराब बंद जरूरी ghar kaam samasya sawal seva pareshan bimar kharab band zaroori dikkat
articles: मेरा मेरी मेरे आपका आपकी आपके अपना अपनी अपने उनका उनकी उनके उसका उसकी हमारा हमारी हमारे इस उस mera meri mere aapka aapki aapke apka apki apna apni apne unka unki unke uska uski hamara hamari hamare iska
pronouns: मैं मुझे मैंने आप आपको आपने आपसे हम हमें तुम वह वो यह ये उन्हें उसे main mai mujhe maine aap aapko aapne aapse hum hame humein tum woh wo yeh ye unhe usko
fillers: मतलब, फिर, उसके बाद, हां, matlab, phir, uske baad, haan
corrections: नहीं सॉरी मतलब गलत nahi nahin matlab galat aakhir aakhri akhir आखिर आखिरी
words: >
  अगला अगले अस्पताल आदमी आना आराम आवाज इंतजार इलाज उपलब्ध कंपनी कट कम कमरा कागज कारण कार्यालय किराया कॉल कोशिश खाना खाली खुश खुला खोल गर्म गाड़ी गांव चल चार्ज चालू चीज चेक छुट्टी छोटा जगह जमा जवाब जांच जानकारी जाना ज्यादा टाइम डिलीवरी तरह तारीख तैयार थोड़ा दर्ज दर्द दवा दवाई दुकान
  दूध दूर देख देर दोपहर नीचे नेटवर्क पता पानी पिछले पूछ पैसा पैसे प्लान बच्चा बड़ा बदल बदलना बाकी बाजार बार बाहर बिजली बुक बुखार बैंक भुगतान भेज भेजना महीना मिनट मैसेज मौसम रख रद्द रास्ता रिचार्ज रिपोर्ट रिफंड रुक लग लगा लेना लोग वजह वापस शहर शिकायत शुरू सब्जी समझ समय सामान सुन स्वागत हफ्ते
  aadmi aana aaram aawaz agla agle badal badalna bada baaki bahar baar bhej bhejna bijli bukhar chal chalu cheez chhota chutti dard dawa dawai dekh der dopahar doodh dukaan gaadi gaon hafte ilaaj intezaar jagah jama jankari jaana jawab kam kamra kat khana khali khush
  koshish lag laga lena log mahina mausam neeche paani paisa pata pichle pooch raasta rakh ruk saman samajh samay shahar shuru sun swagat tarah tareekh taiyar thoda upar vajah wapas zyada
  लाइन होल्ड सर्विस सिस्टम ऐप लिंक सिम डेटा ऑफर ऑनलाइन ट्रांसफर टीम कैंसिल कन्फर्म अपडेट रूम टेबल मीटर लोन कैश सेल माल मन दान बने
inflections: ा े ी ो ें ों ना ने नी ता ते ती िए िये कर ेगा ेगी ेंगे ूंगा ूंगी ाया ाना a e i o na ne ni ta te ti iye kar ega egi enge unga ungi aya ana
word_endings: ेगा ेगी ेंगे ूंगा ूंगी िएगा इए enge unga ungi iyega ega egi

numbers: >
  0 शून्य जीरो सिफर shunya shoonya sifar jeero, 1 एक वन ek, 2 दो टू do, 3 तीन थ्री teen, 4 चार फोर char chaar, 5 पांच पाच फाइव paanch panch paach, 6 छह छः छे छ सिक्स chhah chhe che chah cheh chheh, 7 सात सेवन saat sat,
  8 आठ एट aath ath aat, 9 नौ नाइन nau, 10 दस das dus, 11 ग्यारह gyarah gyaarah, 12 बारह barah baarah, 13 तेरह terah, 14 चौदह chaudah, 15 पंद्रह पन्द्रह pandrah, 16 सोलह solah, 17 सत्रह satrah, 18 अठारह atharah athaarah,
  19 उन्नीस unnees unnis, 20 बीस bees, 21 इक्कीस ikkees ikkis, 22 बाईस बाइस baees bais baais, 23 तेईस तेइस teis teyis, 24 चौबीस chaubees chaubis, 25 पच्चीस pachchees pachees pachis pacchis, 26 छब्बीस chhabbees chabbis chhabbis,
  27 सत्ताईस सत्ताइस sattais sattaees, 28 अट्ठाईस अट्ठाइस अठाईस atthais athais, 29 उनतीस untees untis, 30 तीस tees, 31 इकतीस iktees ikattis, 32 बत्तीस battees battis, 33 तैंतीस taintees taintis, 34 चौंतीस chauntees chauntis,
  35 पैंतीस paintees paintis, 36 छत्तीस chhattees chattis chhattis, 37 सैंतीस saintees saintis, 38 अड़तीस adtees adtis, 39 उनतालीस untalees untalis, 40 चालीस chalees chalis chaalis, 41 इकतालीस iktalees iktalis, 42 बयालीस bayalees bayalis,
  43 तैंतालीस taintalees taintalis, 44 चौवालीस चवालीस chauvalees chawalis chauvalis, 45 पैंतालीस paintalees paintalis, 46 छियालीस chhiyalees chiyalis, 47 सैंतालीस saintalees saintalis, 48 अड़तालीस adtalees adtalis, 49 उनचास unchaas unchas,
  50 पचास pachaas pachas, 51 इक्यावन ikyavan ikyawan, 52 बावन baavan bawan, 53 तिरपन तिरेपन tirpan, 54 चौवन chauvan chauwan, 55 पचपन pachpan, 56 छप्पन chhappan chappan, 57 सत्तावन sattavan sattawan, 58 अट्ठावन atthavan athawan, 59 उनसठ unsath,
  60 साठ saath, 61 इकसठ iksath, 62 बासठ baasath basath, 63 तिरसठ तिरेसठ tirsath, 64 चौंसठ chaunsath chausath, 65 पैंसठ painsath, 66 छियासठ chhiyasath, 67 सड़सठ sadsath, 68 अड़सठ adsath, 69 उनहत्तर unhattar,
  70 सत्तर sattar, 71 इकहत्तर ikhattar, 72 बहत्तर bahattar, 73 तिहत्तर tihattar, 74 चौहत्तर chauhattar, 75 पचहत्तर pachhattar pachattar, 76 छिहत्तर chhihattar, 77 सतहत्तर satattar sathattar, 78 अठहत्तर athhattar athattar, 79 उन्यासी उनासी unyasi unasi,
  80 अस्सी assi, 81 इक्यासी ikyasi, 82 बयासी bayasi, 83 तिरासी tirasi, 84 चौरासी chaurasi, 85 पचासी pachasi, 86 छियासी chhiyasi chiyasi, 87 सत्तासी सतासी sattasi satasi, 88 अट्ठासी अठासी atthasi athasi, 89 नवासी navasi nawasi,
  90 नब्बे nabbe, 91 इक्यानवे इक्यानबे ikyanve ikyanave, 92 बानवे बानबे baanve banve, 93 तिरानवे तिरानबे tiranve, 94 चौरानवे चौरानबे chauranve, 95 पचानवे पंचानवे पचानबे pachanve, 96 छियानवे छियानबे chhiyanve, 97 सत्तानवे सत्तानबे sattanve,
  98 अट्ठानवे अठानवे अट्ठानबे atthanve athanve, 99 निन्यानवे निन्यानबे ninyanve, 100 सौ sau, 1000 हजार hazaar hazar hajar, 100000 लाख lakh laakh
ordinals: 1 पहली पहला pehli pehla, 2 दूसरी दूसरा doosri doosra, 3 तीसरी तीसरा teesri teesra, 4 चौथी चौथा chauthi
months: 1 जनवरी janvari, 2 फरवरी farvari, 3 मार्च, 4 अप्रैल, 5 मई, 6 जून, 7 जुलाई, 8 अगस्त agast, 9 सितंबर सितम्बर sitambar, 10 अक्टूबर अक्तूबर, 11 नवंबर नवम्बर, 12 दिसंबर दिसम्बर disambar
date_links: सन, san
feasts: diwali, holi, दिवाली, दीवाली, होली
twice: डबल, dabal
thrice: ट्रिपल
loose_numbers: do, दो, saath, sat, वन, एट
joiners: डैश, स्लैश, अंडरस्कोर, डॉट, स्पेस, कैपिटल, बटा, bata
letters: ए, बी, सी, डी, ई, एफ, एच, आई, जे, एल, एम, एन, ओ, पी, क्यू, आर, एस, टी, यू, वी, डब्ल्यू, एक्स, वाई, जेड
as_in: से, se, फॉर, जैसे
units: >
  प्रतिशत, परसेंट, मिनट, घंट(ा|े|ों), दिन(|ों), हफ्त(ा|े), महीन(ा|े|ों), साल, रात, बार, लोग(|ों), किलो*, ग्राम, लीटर, मीटर, पैकेट, गोली, गोलियां, टिकट, अंक(|ों), तारीख, जीबी, यूनिट,
  pratishat, ghant(a|e|on), din, haft(a|e), mahin(a|e), saal, raat, baar, log(|on), kilo, packet(|s), goli, plate(|s), tareekh, tarikh, ank(|on)
clock: बजे, बजकर, baje, bajkar
currencies: रुपये, रुपए, रुपया, रुपयों, पैसे, rupaye, rupay, rupaiye, rupiya, paise

mail_at: एट (द रेट|), ऐट (द रेट|)
mail_dot: डॉट, डाट
mail_hosts: जीमेल, याहू, हॉटमेल, आउटलुक
mail_endings: कॉम, काम, इन, ओआरजी, ऑर्ग, नेट, को

streets: रोड, मार्ग, नगर, कॉलोनी, विहार, गली, चौक, बाग, एन्क्लेव, अपार्टमेंट(|्स), सोसाइटी, मोहल्ला, लेन, निवास, marg, nagar, colony, vihar, gali, chowk, bagh, enclave, apartments, society, mohalla, layout, niwas, cross
dwellings: मकान (नंबर|संख्या|), फ्लैट, प्लॉट, हाउस नंबर, सेक्टर, गली नंबर, makan, makaan, plot, sector, gali number
dwelling_parts: ब्लॉक, मंजिल, टावर, फेज, वेस्ट, ईस्ट, manzil, phase
lives_at: (में|पर) (रहता|रहती|रहते), (mein|me|pe|par) (rehta|rehti|rehte|rahta|rahti|rahte)
own_address: (हमारा|हमारी) (पता|ऑफिस|दुकान|शाखा|ब्रांच|क्लिनिक), (hamara|hamari) (pata|office|dukaan|branch|clinic)

name_is: (मेरा|उनका|उसका|इनका|पूरा|का) नाम (है|), (mera|unka|uska|inka|poora|pura|ka) (naam|nam|name) (hai|), नाम है, naam hai
titles: श्री, श्रीमती, सुश्री, कुमारी, डॉक्टर, डॉ, मिस्टर, मिसेज, shri, shrimati, smt, sri
name_intros: नमस्ते, नमस्कार, धन्यवाद, शुक्रिया, हेलो, namaste, namaskar, dhanyava(a|)d, shukriya, क्या आप, kya aap, (मेरी|) बात, नाम, naam
self_intros: मैं, main, mai
relatives: >
  पत्नी, पति, बीवी, बेट(ा|ी|े), मां, माता, पिता(|जी), पापा, मम्मी, भाई, बहन, दोस्त, पड़ोसी, चाचा, चाची, मामा, दादा, दादी, सास, ससुर, बहू,
  patni, pati, biwi, bet(a|i|e), maa, pita(|ji), papa, mummy, bhai, behen, behan, dost, padosi, chacha, chachi, dada, dadi, saas, sasur, bahu,
  भतीज(ा|ी|े), देवर, भाभी, जीजा, दीदी, पोत(ा|ी|े), bhatij(a|i|e), devar, bhabhi, jija, didi
name_after: >
  जी, साहब, बोल (रहा|रही|रहे), बात कर (रहा|रही|रहे), से बात, के नाम (से|पर|पे), नाम (से|है), ji, sahab, saab, bol (raha|rahi|rahe), baat kar (raha|rahi|rahe), se baat, ke naam (se|par|pe), naam (se|hai),
  ने, ne, इस तरफ, is taraf, को (बता*|बोल*|कह*|बुला*|फोन|कॉल|दे), ko (bata*|bol*|keh*|bula*|phone|call|de)
person_verbs: ने, को, के लिए, ne, ko, ke liye
businesses: बैंक, क्लिनिक, अस्पताल, हॉस्पिटल, होटल, स्टोर, कंपनी, इंश्योरेंस, बीमा, मोटर्स, फार्मेसी, ट्रैवल्स, फाइनेंस, टेलीकॉम, travels, finance, traders
places: >
  भारत दिल्ली मुंबई कोलकाता चेन्नई बेंगलुरु बैंगलोर पुणे जयपुर लखनऊ पटना भोपाल इंदौर हैदराबाद नोएडा दिवाली होली
  delhi mumbai kolkata chennai bengaluru bangalore pune jaipur lucknow patna bhopal indore hyderabad noida gurgaon diwali holi airtel jio paytm flipkart swiggy zomato hdfc icici sbi

health: >
  मधुमेह, डायबिटीज, शुगर, कैंसर, दमा, गर्भवती, प्रेग्नेंट, डिप्रेशन, बीमारी, बुखार, दर्द, चोट, ऑपरेशन, सर्जरी, इलाज, दवा(|ई), एलर्जी, टीबी, बीपी, bimari, bukhar, dard, chot, ilaaj, dawa(|i), garbhvati
legal: मुकदमा, तलाक, गिरफ्तार, अदालत, कोर्ट, जेल, जमानत, एफआईआर, mukadma, talaq, talaak, giraftar, adalat, zamanat
money: तनख्वाह, वेतन, सैलरी, आमदनी, कर्ज, उधार, दिवालिया, पेंशन, बेरोजगार, tankhwah, karz, karza, udhaar, berozgar
