# The English vocabulary of redaction. It applies to every call, since other languages mix English in and field names
# use it. A policy's `vocabulary` files have this same form, and add to the pack of their language.
#
# A list holds phrases, with commas between. Case and accents do not matter. (a|b) is a choice, which may be empty or
# part of a word; a word ending in * stands for any that starts so; ~ stands for any one word. The lists marked
# "words" hold single words with spaces between.
language: en

# Cues. Each says what a value near it is, or the answer to a question that holds it. The longest cue wins.
card: >
  (credit|debit|bank|payment|gift|) card(|s) (number|no|num|details|), visa, master(| )card, amex, american express,
  long number, (sixteen|16) digit(|s), pan number, cc (number|num)
expiry: expir*, exp (date|month|year), valid (thru|through|until), good (thru|through), runs out, (good|valid) (until|till|to), end date
security_code: >
  cvv, cvc, cvv2, csc, c v (v|c), (security|verification|card security) (code|number|digits),
  (digits|numbers|code|number) (on|at|from) the back (of the card|of your card|of my card|), (three|3) digit(|s),
  (the|on the) back (is|says|has), back of (the|your|my) card, signature (strip|panel)
pin: >
  pin (number|code|), p i n, pass(| )code, otp, o t p, one time (code|password|passcode|pin), code, (four|six|4|6) digit(|s),
  (access|gate|door|alarm|entry|login|sms|lock|lockbox|buzzer|garage|unlock|authentication|confirmation) (pin|passcode),
  (access|gate|door|alarm|entry|login|sms|lock|lockbox|buzzer|garage|unlock|authentication) code, combination, combo,
  lock(| )box, key safe, keypad, (texted|sent) (you|me), to (get in|unlock|open it), entry(| )phone, (the|my|our) (alarm|safe|padlock|buzzer) (is|s)
password: >
  pass(| )(word|phrase), pwd, passwd, (secret|memorable|security|code|safe) (word|phrase|answer|place), codeword,
  (security|secret) question, maiden name, first (pet|school|car|teacher), (name of your|name of my) first ~,
  (first pet|pet|childhood pet) s name, favo(|u)rite (teacher|colour|color|food), (city|town) (were you|you were|i was) born (in|),
  place of birth, user(| )(name|id), (wifi|wi fi|network) key, log(| )in (name|id|is), (the|your|my) (verbal|) phrase,
  (city|town|place|hospital) (where|in which|that|) (you were|i was|were you) born (in|), (log|sign|logging|signing) (in|on) (with|as|using), (street|road) you grew up on, childhood (nickname|friend|hero),
  favo(|u)rite (team|film|movie|book|band|place), screen name, (my|your) (handle|login|gamertag), (changed|change|set|reset|updated|update) (my|the|your|his|her) pass(| )word to
# Words. Verbs that link a password to its value, beyond those under "is".
password_verbs: use used tried have had
national_id: >
  social, social security (number|), ssn, s s n, (national|social) insurance (number|), (ni|nhs|sin|tax|tax file|id) number, nino,
  (tax|national|state|government|voter|photo) id, taxpayer, itin, ein, tin, passport (number|), (driver s|drivers|driving|) licen(s|c)e (number|),
  identity (number|card), id card, (green|identification) card, alien number, visa number, (aadhaar|aadhar|pan card) (number|)
account: >
  account (number|no|id|), acct, (member|membership|subscriber|policy|customer|client|patient|employee|student|loyalty|group|loan|meter|rewards|contract|staff|badge|chart) (number|no|id|code|reference),
  membership, policy, (insurance|member|membership|loyalty|library|health|medicare) card, insurance (number|id), medicare, medicaid,
  medical record (number|), mrn, routing (number|), sort code, iban, i b a n, swift, bsb, aba, checking, savings, frequent flyer (number|), id, (your|my|the|member|customer|patient|user) i d,
  last (four|4) (digits|), (ending|ends) (in|with), (license|licence|number|registration) plate, plate (number|), vin, upi, reg, registration (number|),
  (it|card|one|number|account|phone|mobile) (ending|ends)
phone: >
  (|tele|cell |mobile |home |work )phone (number|no|), mobile (number|), cell (number|), landline, fax, whatsapp, tel, msisdn, caller id,
  (callback|call back|contact|best|good|daytime|home|work|my|new|her|his|their|your) number, (call|ring|text|reach|phone|contact|get) (me|you|him|her|them|us) (back|) (at|on),
  number (to|we can|i can) (reach|call|text|contact), area code, (calling|texting) from, extension
email: e(| )mail (address|id|), mail (address|id), inbox
address: >
  (home|street|mailing|billing|shipping|delivery|service|postal|new|) address, addr, zip (code|), zipcode, post(| )code, postal (code|), eircode,
  (house|street|apartment|flat|unit|door) (number|name), which street, street name, address line,
  where (do you live|are you located|are you staying|do you stay|is the property), where should (we|i|it|the ~|they) (go|come|send|deliver|ship|be sent|be delivered|pick),
  where (shall|can|do) (we|i) (send|deliver|ship|pick), pick(| )up (location|address), where (would you like|do you want) (it|that|this|them) (sent|delivered|shipped),
  which (property|house|home|residence), (street|road) (do you live|are you) on
birth_date: date of birth, birth(| )(date|day), dob, d o b, born, (year|month|day) of birth, birth (year|month), b day, bday
name: >
  (first|last|full|family|given|middle|legal|second|married|) name(|s), (sur|fore|first|last|full|nick)name, spell your ~ name,
  who (am i|are we|is it i m) (speaking|talking), who (is|s) (calling|speaking|this), who (is|s) (it|this|that|the ~) (for|under),
  (who|whom) (do i have|should i ask for|shall i say|should we ask for|will be ~), with whom, who (am i|are you) (booking|calling) (for|about),
  (card|account|policy)(| )holder, what (should|can|do|shall) (i|we) call you, emergency contact, next of kin
# A cue that says only that some number is coming.
number: number, digits, no, num
# Cues of numbers, dates and names that are not private.
harmless: >
  (order|confirmation|booking|reservation|tracking|ticket|invoice|reference|case|claim|model|part|serial|item|product|flight|room|table|seat|route|version|error|promo|discount|coupon|voucher|status|store|transaction|prescription|batch) (number|code|id|no|reference),
  order, confirmation, tracking, ticket, invoice, reference, flight, room, gate, table, seat, route, highway, bus, train, platform, model, sku, size, version, firmware,
  error, promo, coupon, testing, mileage, odometer, score, total, balance, price, cost(|s), amount, appointment, visit, booked, scheduled, due, since,
  (company|business|product|brand|store|clinic|hotel|restaurant|medication|drug|plan|file|pharmacy|practice|network) name,
  name of (the|your|my) (company|business|product|store|medication|drug|plan|pharmacy|hotel|restaurant|practice|insurance), ip address, web address,
  (privacy|return|refund|cancellation) policy, how (many|much), birthday (dinner|lunch|party|cake|present|gift|card|celebration|meal|trip|surprise)
spelling: spell*, spelt, letter by letter
# Asks for a person or a place, where a question holds no other cue.
who: who, whom, whose
where: where, whereabouts
# Asks again for the answer to the question before.
again: repeat, (say|have) (that|it) again, one more time, once more, didn t (catch|get|hear), go (ahead|on), the rest, continue, come again
# Links a cue to its value. A language that puts the link after the value lists it under is_after too.
is: >
  is, s, was, are, (would|should|will|ll|d) be, it s, it is, that s, that is, reads, says, equals, (is|s) now, (changed|change|set|reset|update|updated) (it|) to,
  (made|set|put) it (as|), (picked|chose|typed|typing|put in|typed in)

# Words. Small and everyday words, which end a name, an address or a password.
plain: >
  about above absolutely actually afraid after afternoon again against ago ah ahead all almost alone along already alright also although
  always am an and another any anybody anymore anyone anything anyway anyways apparently are aren around as ask asked asking at available away
  awesome back bad basically be because been before behind being believe below best better between both busy but by bye call called calling
  calls came can cancel cannot cant case certainly change changed check checking cheers come comes coming confirm cool correct could couldn
  course currently d dear definitely did didn different do does doesn doing don done dont down during each early either else enough entered even
  evening ever every everybody everyone everything exactly excellent except excuse expired fine first following for forget forgot forgotten found friday
  from get gets getting give given glad go goes going gone gonna good goodbye got gotta great guess had hang happy has hasn have haven having
  hello help here hey hi hold honestly how however id if im in incorrect indeed inside instead into invalid is isn just keep kind know last late later
  leave let lets like ll locked look looking looks lost lot lovely lowercase m ma madam make many may maybe mean might mine missing moment monday
  more morning most much must myself near need needed needs neither never new next nice night no nobody none noon nope nor not nothing now of off
  oh ok okay old on once only onto or other others otherwise out outside over pardon per perfect perhaps please plus possible pretty probably put quite
  rather re ready really regarding remember reset right s said same saturday say saying says second see seems send sent set shall should
  since sir so some somebody someone something sometimes soon sorry speak speaking spell spelled spelling spelt still such sunday sure t take taking
  talk talking tell than thank thanks then there thing things think though thought through thursday till time to today together told tomorrow tonight
  too totally tried try trying tuesday under unfortunately unless until up update updated uppercase urgent use used using usually ve very via wait waiting
  wanna want wanted wants was wasn wednesday week weekend welcome well went were what whatever when whenever where whether which while who whole whom whose
  why will with within without won wondering wonderful work working works would wouldn wrong y yeah yep yes yesterday yet yup file
  gosh god goodness wow oops huh hmm ooh yea nah cheers mate opposite beside
# Words. Common in calls, and so taken for a name only with strong support.
ordinary: >
  able advance agent amazing angry assistant automated benefits billing bit blocked book booking broken business buy care charge charged
  close closed complaint concerned confused court customer day days deliver delivered delivery department desk disappointed drive due emergency
  fantastic far free fresh front frustrated full general guest half head high home hoping house important information insurance interested issue line
  little live living long love low mail main maintenance manager member message minute money month moved moving nurse office online open operator
  park part patient pay paying payment people person pharmacy phone pick place plan point power problem purpose question quick real reason reception
  recorded refill refund representative required ridiculous run running safe sales schedule scheduling security service services short sick small staff start
  store stuck super supervisor support system team technical technician terrible text tired true unable upset virtual walk way weak worried year young
  app wifi voicemail login signup username website telehealth copay paypal venmo zelle uber lyft iphone ipad android google amazon netflix gmail
  covid checkup followup rebook rebooked rescheduling preauthorization autopay paperless gotcha dunno kinda sorta anytime callback onboarding ai
  user caller speaker human client callee unknown participant
# Words. More ordinary words, with the endings that inflect them and those that mark any word as ordinary. English
# also has the word list of the zxcvbn-go module, which lacks most words that are names too.
words: >
  bill chase frank pat rob sue amber angel apple april archer august autumn baker banana banks barber basil bass beach bean bear bell berry best bird bishop black blanket block blue bolt bond booth bottle branch brand brick bridge bright brook brown bunch burger
  bush butler butter button cable camp candy cannon card carpenter carpet carrier cash castle chain champion chance chapel charity cheese cherry chicken chip christian church clay clerk cliff cloud coffee coin cook cookie copper coral corner cotton counter
  cousin crane cream cross crown crystal curry dale dawn deal destiny diamond diesel dish dodge drew driver duke dust eagle east faith fall farmer fern ferry field finger fish fisher flood flower ford forest fortune foster fountain fox friend frost fry
  garden gardener gate gene ginger glass gold golden golf grace grant gravel gray green grey guy hall ham hammer hand harbor harbour harmony hay heater hill holder holiday holly honey hood hook hope horn horse hunt hunter iris iron ivy jade jewel joy june junior
  key king kitchen knight lake lamb lamp land lane law lemon liberty light lily link lock lord luck major mango manor maple march marine mark marsh master max meadow mercy merry miles mill miller mint monitor moon mountain needle noble north nurse oak ocean olive orange
  packet page painter palm parent parish parking patience peace peach pearl pepper penny pickle pine pipe pool poppy porter post potter pound power premium price prince printer purple queen rain ranch ray red reed rice rich ring river robin rock roof root rose router rush rusty
  sage salad salmon salt sand sandy screen seal senior shepherd shell shore shower silver sky snow soda song south spring star steel sterling stock stone storm strong sugar summer sun sunny sunshine sweet swift tablet tiger toll tower town trainer truck turkey turner
  valley van vanilla violet walker wall ward warranty washer water waters weather wells west wheel white wild willow window wing winter wise wolf wood woods worth yard yellow platinum bronze deluxe basic standard express
  adapter antibiotic appliance barcode bluetooth broadband browser checkout chatbot coupon dashboard deductible download dropdown firewall hatchback hotspot hygienist inbox keypad laptop logout modem outage overcharge pharmacist
  physio playlist podcast postpaid prepaid reboot recharge reschedule roaming screenshot smartphone spam streaming subscription takeaway takeout thermostat timeline topup tyre unsubscribe upload vegan voucher webinar workflow
  tier wi fi
inflections: s es ed d ing ly
word_endings: tion tions sion ment ments ness able ible ology ologist ically ized izing ised ising
articles: a an the my your his her our their this that these those its
pronouns: i you he she it we they me him us them this that your my the do be
fillers: >
  uh, uhh, um, umm, uhm, er, erm, ah, eh, hmm, hm, mm, mhm, like, sorry, then, and then, okay, ok, so, wait, yeah, i mean, let me see, followed by, all one word, one word,
  all together, all lower(| )case, no spaces
# Words. What leads in to a correction of a number.
corrections: no not nope sorry actually mean meant rather correction wait oops wrong end ending ends instead last

# Numbers: a value, then its spellings. A language that writes a number as one word lists its compound_links.
numbers: >
  0 zero oh o nought naught nil, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine niner, 10 ten, 11 eleven, 12 twelve,
  13 thirteen, 14 fourteen, 15 fifteen, 16 sixteen, 17 seventeen, 18 eighteen, 19 nineteen, 20 twenty, 30 thirty, 40 forty fourty, 50 fifty,
  60 sixty, 70 seventy, 80 eighty, 90 ninety, 100 hundred, 1000 thousand, 1000000 million
ordinals: >
  1 first, 2 second, 3 third, 4 fourth, 5 fifth, 6 sixth, 7 seventh, 8 eighth, 9 ninth, 10 tenth, 11 eleventh, 12 twelfth, 13 thirteenth,
  14 fourteenth, 15 fifteenth, 16 sixteenth, 17 seventeenth, 18 eighteenth, 19 nineteenth, 20 twentieth, 30 thirtieth, 40 fortieth, 50 fiftieth
months: >
  1 january jan, 2 february feb, 3 march mar, 4 april apr, 5 may, 6 june jun, 7 july jul, 8 august aug, 9 september sept sep, 10 october oct,
  11 november nov, 12 december dec
ordinal_endings: st nd rd th
date_links: of, the, in
# Days that stand for a date.
feasts: >
  christmas (day|eve|), boxing day, new year(| s|s) (day|eve), halloween, (st|saint|) valentine(| s|s) day, (st|saint) patrick(| s|s) day,
  independence day, april fool(| s|s) day, leap day, bonfire night, easter (sunday|monday|), thanksgiving
number_and: and
twice: double
thrice: triple, treble
# Number words that are more often something else, and what a recogniser writes for a digit by mistake.
loose_numbers: oh, o, nil
homophones: to, too, for, won, ate
joiners: >
  dash, hyphen, slash, stroke, space, underscore, under score, dot, point, plus, minus, star, asterisk, hash, hashtag, pound sign, dollar sign, at sign, ampersand,
  exclamation (mark|point|), question mark, capital, (upper|lower)(| )case, apostrophe
letters: >
  alpha, alfa, bravo, charlie, delta, echo, foxtrot, golf, hotel, india, juliet(|t), kilo, lima, mike, november, oscar, papa, quebec, romeo, sierra,
  tango, uniform, victor, whisk(e|)y, x ray, xray, yankee, zulu, zed, zee, ess, eff, aitch, haitch, kay, pee, queue, cue, tee, vee, dee, gee, double (you|u)
as_in: as in, for, like, like in, as
# What makes the number before it a quantity.
units: >
  percent, per cent, minute(|s), min(|s), hour(|s), hr(|s), seconds, day(|s), week(|s), month(|s), year(|s), night(|s), times, people, persons, guests, adults,
  kids, children, items, pieces, units, tickets, seats, rooms, boxes, bags, bottles, tablets, pills, refills, points, miles, mile, kilomet*, km, met(er|re)s, feet, foot, inch(|es),
  square (feet|foot|meters|metres), (milli|micro|kilo|)gram(|s), mg, mcg, kg, kilos, lbs, ounces, oz, ml, millilit*, lit(er|re)(|s), gallons, degrees, kwh, kilowatt*, watts, volts,
  (giga|mega)(byte|bit)(|s), gb, mb, mbps, gigs, (business|working) days, calories, steps, employees, digit(|s), characters, ms, stars, a (month|year|night|week|day), per (month|year|night|week|day)
clock: am, pm, a m, p m, o clock, oclock, in the (morning|afternoon|evening), sharp
currencies: dollar(|s), buck(|s), cent(|s), pound(|s), quid, pence, euro(|s), rupee(|s), usd, eur, gbp, inr, rs, grand

mail_at: at, at the rate (of|), at sign
mail_dot: dot, period, point, full stop
mail_hosts: g(| )mail, googlemail, hot(| )mail, yahoo, outlook, i(| )cloud, aol, proton(|mail), comcast, btinternet, gmx, rediff(|mail), yandex, fastmail, zoho
mail_endings: com, org, net, edu, gov, io, co, uk, us, ca, au, nz, ie, in, de, fr, es, pt, br, mx, ar, cl, ch, at, be, nl, it, eu, info, biz, me, ai, dev, app, test, example, ac

# The word after a street's name (or streets_first before it, or street_endings joined to it), the flat that needs
# only a number, and what may be part of an address.
streets: >
  street, st, road, rd, avenue, ave, boulevard, blvd, lane, ln, drive, dr, court, ct, place, pl, way, terrace, circle, crescent, close, parkway, pkwy, trail, square,
  gardens, grove, mews, row, alley, plaza, loop, parade, walk, wharf, quay, heights, ridge, hill, crossing, turnpike, pike, esplanade, broadway, cove, rise, cottage(|s), villas
dwellings: apartment, apt, flat, p o box, po box, post office box, house number, rural route, county road, at number, (we re|we are) number
dwelling_parts: unit, suite, ste, floor, building, block, tower, lot, box, north, south, east, west, (north|south)(east|west)
# Words. What ends the name of a building. Then the phrases before two streets that cross.
buildings: house hall lodge manor mansions farm mill barn estate village park green towers residence residency complex
crossings: (corner|intersection|junction) of, cross streets are
# Words. What ends an address by turning to a place nearby.
landmarks: near nearby opposite behind beside
lives_at: >
  (live|lives|living|reside|residing|staying|stay|moved|moving|move) (at|on|in|to|over on), (deliver|delivered|send|sent|ship|shipped|mail|mailed|bring) (it|that|them|this|) to,
  (pick me up|picked up|drop me off|drop it off) (at|from), (house|home|property|place) (is|) (at|on), (i m|i am) (at|on|over at),
  (drop|leave|bring|deliver) (it|them|that) (off|) (at|to), (come|coming|round|over) to, (we re|we are) now (at|on|in), (collect|get) me (at|from)
own_address: >
  (we re|we are|we re at|it s|office is|store is|clinic is|branch is) located, (we re|we are) (at|on), our (address|office|store|clinic|branch|location|shop|showroom),
  (find|visit|see) us, (nearest|closest) ~ is, (branch|store|clinic|office|location) (is|) (at|on)
place_links: in, at, on, near, from, to, off, opposite, behind, outside, by

# What stands before a name: for certain, as a title, often, when the speaker names themselves, and now and then.
# A title that is also a small word goes under plain_titles (words).
name_is: >
  (|sur|first |last |full )name (is|s|was), (i m|i am|he s|she s|he is|she is) called, named, (i go|goes) by, (in|under) the name (of|), by the name of,
  (booked|booking is|reservation is|account is|it s|it is|be) under, maiden name, (surname|last name|first name)
titles: mr, mrs, ms, miss, mister, missus, misses, mx, dr, doctor, professor, prof, nurse, officer, reverend, pastor, rabbi, attorney, judge
name_intros: >
  (speak|speaking|spoke|spoken|talk|talking|talked) (to|with), is (this|that|it), (ask|asking|asked|looking) for, on behalf of, (hi|hello|hey|dear|thanks|thank you|bye|goodbye|cheers|sorry|welcome|welcome back),
  good (morning|afternoon|evening), (calling|call) (for|about), (tell|ask|let|add|remove), call me, (transfer|connect|put) (you|me) (through|) (to|with), under, attention, care of, (signed|referred) by, that s, (belongs|addressed) to,
  (appointment|booking|reservation|message|prescription|table) (is|) for, appointment with, patient (is|), put down, (he|she) (is|s),
  (booking|reservation|account|order|lease|contract) (should|would|might|will|) (be|is|s) in,
  (it ll|it will|that ll|that would) be, was (that|it), (put|book) (it|me|us) (down|in) (for|as|under), morning, afternoon, hiya, (dealing|dealt|deal) with, (served|helped|seen) by,
  (card|letter|label|parcel|envelope|badge) (says|reads)
self_intros: this is, i (m|am), it (s|is), my name (is|s), you re (speaking|talking) (to|with), you ve reached
relatives: >
  wife, husband, partner, spouse, son, daughter, mother, father, mom, mum, dad, brother, sister, friend, neighbo(|u)r, aunt, uncle, cousin, niece, nephew,
  grand(mother|father|son|daughter|ma|pa|child), (mother|father|son|daughter|sister|brother) in law, step(son|daughter|mother|father), (boy|girl)friend, fianc(e|ee), ex,
  roommate, flatmate, colleague, coworker, boss, landlord, landlady, tenant, carer, caregiver, nanny, child, kid, baby, lawyer, solicitor, accountant, beneficiary,
  guy, lady, gentleman, chap, bloke, fella, girl, boy, rep, engineer, mechanic, plumber, twin, godson, goddaughter, housemate, other half, nan, nana, gran, granny, grandad, auntie
name_hints: for, with, to, from, by, about, and, or, cc, okay, ok, yes, no, alright, sure, great, perfect, see, seeing, saw, called, is, was
name_after: speaking, here, calling, is my name, (is|s) the name, this side, on the line, next door, (up|down)stairs
person_verbs: >
  said, says, told, called, asked, wants, needs, will, has, had, sent, gave, lives, booked, promised, mentioned, is (my|his|her|our), from,
  rang, phoned, emailed, texted, spoke, came, helped, quoted, ordered, signed, works, knows, left, thinks, (picking|collecting|coming|dropping), set (it|this|that) up
particles: de, del, della, di, da, dos, du, la, le, van, von, der, den, ter, bin, binti, ibn, al, el, abu, mac, mc, st, ben
# What makes a name a business's: a word in it, or a phrase before it.
businesses: >
  bank, clinic, dental, dentistry, medical, health, healthcare, hospital, pharmacy, insurance, mutual, hotel, inn, resort, restaurant, cafe, bistro, pizza, pizzeria, bakery, grill, kitchen,
  motors, auto, airlines, airways, air, energy, electric, telecom, wireless, broadband, plumbing, heating, realty, properties, law, legal, associates, partners, group, company,
  inc, llc, ltd, limited, corp, corporation, university, college, school, academy, center, centre, store, market, salon, spa, gym, fitness, studio, services, solutions,
  logistics, travel, credit union, financial, orthop*, pediatrics, veterinary, vet, garage, airport, station, library, foundation, surgery, practice, care, family, and sons, rentals, furniture, optical,
  mobile, bakers, books, foods, gas, water, power, homes, tyres, tires
business_intros: (thanks|thank you) for (calling|choosing|contacting|using), welcome to, you ve reached, calling (from|on behalf of), (assistant|agent) (for|at|from|with)

# Words. Names that are seldom anything else, beyond those of people.yaml; names that are also small words; and
# places and makes, which look like names. A language that gives every noun a capital says "capital_nouns: yes".
names: >
  john peter maria mary james jack harry tom tony bob bobby billy jimmy josh matt mike nick rick roger martin victor warren terry sally molly polly
  ken lee jay glen dean hank homer hector carl ann joe ed ted sam dan tim jim kim eli wei li yu jo liz meg pam
  smith johnson jones nguyen ng wu xu liu kay troy wade earl beth jenny benny donna laura phoebe bonnie heather hazel ruby daisy jasmine marina sherry
  patty mason tanner cooper carter morris murphy graham chad brad derrick jasper randy rodger timothy alec gus
plain_names: will may hope mark bill pat sue rob grant chase page good best young new early long
places: >
  london paris berlin madrid lisbon dublin sydney melbourne toronto vancouver boston austin dallas houston denver phoenix portland seattle chicago atlanta miami
  orlando memphis cleveland columbus detroit manchester leeds bristol glasgow oxford cambridge york washington california texas florida ohio oregon colorado arizona
  nevada america canada england ireland scotland france germany spain india china mexico brazil europe english spanish french german portuguese hindi
  honda toyota nissan tesla mazda subaru hyundai kia chevy audi volvo dell sony bosch nike costco walmart aetna cigna kaiser humana verizon marriott hilton fedex
  alexa siri visa christmas easter
drug_endings: cillin mycin cycline oxacin azole pril sartan statin olol dipine formin gliptin glutide oxetine azepam azolam profen codone isone thyroxine pentin traline mab

# What a strict policy also removes.
health: >
  diabet*, cancer, tumo(|u)r, chemo*, hiv, aids, hepatitis, asthma, pregnan*, miscarriage, abortion, ivf, depress*, anxiety, bipolar, schizo*, adhd, autis*, dementia, alzheimer*,
  epilep*, seizure(|s), stroke, heart (attack|failure|condition|disease), blood (pressure|sugar|test|work), hypertension, cholesterol, arthritis, migraine(|s), infection, disease, disorder, syndrome,
  diagnos*, symptom(|s), pain, fever, rash, injur*, fracture, surgery, biopsy, mri, dialysis, insulin, inhaler, therap*, psychiatr*, oncolog*, cardiolog*, rehab, addiction, overdose,
  allerg*, disabilit*, covid, std, herpes, medication(|s), milligrams, mg, suicid*, transplant, colonoscopy, mammogram
legal: >
  lawsuit, sued, suing, divorce*, custody, arrest*, convict*, felony, misdemeano(|u)r, dui, dwi, probation, parole, warrant, subpoena, restraining order, criminal, prison, jail, bail,
  asylum, deport*, immigration, undocumented, evict*, court (date|case|order|hearing), settlement, alimony, child support, assault, charged with, indict*
money: salary, income, wage(|s), debt(|s), bankrupt*, foreclos*, overdra*, arrears, credit score, mortgage, pension, inheritance, unemploy*, food stamps, garnish*, net worth
