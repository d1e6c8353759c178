# English. docs/settings.md explains every list. Tool names, results and farewells are read with this pack in calls
# of every language.
auxiliaries: before
participle: ^[a-z]{3,}ed$

common: >-
  the, you, your, is, are, and, to, for, that, this, it, i, of, with, have, has, can, will, would, what, how, my, we,
  be, been, on, at, in, a, me, do, not, there, please, thank, thanks, yes, hello, hi, okay, help, today, just, all,
  about, from, need, like, let, ve, ll, m, s, t, re, was, so, no, else, anything, one, now, good, great, sorry, sure,
  bye, goodbye, calling, call, get, know, if, or, our, when, right, yeah, day, want, could, any, here, an, but, am

numbers: >-
  0 zero oh, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve,
  13 thirteen, 14 fourteen, 15 fifteen, 16 sixteen, 17 seventeen, 18 eighteen, 19 nineteen, 20 twenty, 30 thirty,
  40 forty, 50 fifty, 60 sixty, 70 seventy, 80 eighty, 90 ninety, 100 hundred, 1000 thousand

endings:
  "": {done: ed}
  e: {done: ed}
  y: {done: ied}
  ay: {done: ayed}

grammar:
  self: i, i (have|ve), i (have|ve) got, i got, ive
  we: we, we (have|ve), we (have|ve) got, we got, weve
  managed: >-
    (i|we) (ve|have|) managed to, (i was|we were) able to, (i|we) (ve|have) been able to, (i|we) did,
    (i|we) (ve|have|) managed to get, (i was|we were) able to get
  other: >-
    you (have|ve|had), (he|she|they|someone|somebody|who) (has|have|ve|had|), (i|we) (ve|have) been, (i|we) had, by,
    had been
  passive: >-
    (has|have|s|ve) (now|just|already|all|also|both) been, was, were, got, you (ve|have) been, (has|have|s|ve) been,
    (thats|its|youve) been
  stative: is, are, s, re, am, shows as, showing as, consider (it|that), that s you, thats, its, youre
  pending: >-
    will, ll, would, d, shall, should, can, could, may i, may be, may have, might, must, be, being, get, gets, getting,
    going to, gonna, about to, want, wants, wanted, wish, need, needs, like to, let me, let s, lets, try, trying, tried,
    attempt*, (i|we|you|) (have|has) to, yet to, to have, to be, almost, nearly, supposed to, hope, hoping, please,
    ready to, able to, make sure, ensure, (will|ll|would|should|could|might|must) have (been|),
    (can|could|would|will|shall|should|may) (i|you|we|it|that), ill, lemme
  condition: >-
    if, once, when, whenever, as soon as, after, until, till, unless, before, whether, provided, assuming, in case,
    as long as, the moment, suppose, while, where, say (yes|the word), imagine, supposing
  negation: >-
    not, t, never, no, nothing, none, neither, nor, cannot, unable, without,
    (haven|hasn|isn|wasn|aren|weren|didn|don|won|couldn|can) t, (havent|hasnt|isnt|wasnt|didnt|dont|wont|couldnt|cant),
    (i|we) (have|ve|did) not, failed to
  hearsay: >-
    you (said|say|mentioned|told|think|believe), according to, (i|we) (can|) see, it (looks|seems|appears|sounds),
    looks like, seems, (records|record|system|notes|file|it|tracking|history) (show|shows|say|says|indicate|indicates),
    (i m|i am) (seeing|showing), apparently, i (understand|think|believe|guess|assume|hear|thought), probably, maybe,
    perhaps, is showing, s showing, (were|was|been) told, (app|email|text|letter|website|they|he|she) (said|says|told),
    currently, right now, at the moment, at present, you re saying,
    (m|am|re|are) (just|) (calling|ringing|phoning|reaching out) (because|about|regarding|to remind|to let you know),
    (a|quick|friendly|courtesy) reminder that, if i (understand|understood|heard|m hearing|have this right),
    sounds like, you re telling me, in (that|which) case
  earlier: >-
    yesterday, ago, last (week|month|year|night|time|monday|tuesday|wednesday|thursday|friday|saturday|sunday),
    previously, originally, earlier (today|this), (last|previous) call, back in, at the time, in the past, since
  habit: >-
    usually, normally, typically, always, generally, often, sometimes, every, each, automatically, within, by default,
    in general, most, only, in advance, beforehand
  regret: >-
    sorry (that|to hear|your|it|the), unfortunately, afraid, apologi(s|z)e (that|for), sorry (you|they|he|she|this)
  now: >-
    now, just, successfully, right away, (gone|went) ahead and, officially,
    (a|a few) (moment|moments|second|seconds|minute) ago
  another: another, second, again, as well, too, also, additional, one more, extra, other, both, separate
  asks: >-
    (is|are|was|were) (it|that|this|there|you|your|the|they),
    (has|have|had) (it|that|this|you|your|the|they|i|we|anyone), (do|does|did) (you|i|we|it|that|they|your|the),
    (can|could|would|will|shall|should|may) (i|you|we|it|that), am i, what, which, who, why, how, anything else,
    want me to, any other
  asks_when: >-
    when (is|s|was|are|did|does|do|will|am), what (time|day|date), where (is|s|was|are), which day, status of,
    do i have, how (does|do|long|much|many|soon|often), what (happens|if|is|s|are), why
  tag: right, correct, is that (right|correct), (isn|wasn|hasn) t it, yes, yeah
  join: and, but, so, then, because, although, though, however, plus, thank you, thanks
  filler: >-
    already, all, also, both, actually, fully, definitely, indeed, okay, ok, great, perfect, alright, well, um, uh, yes,
    yep, sure, good news, safely, temporarily, permanently, immediately, quickly, finally, therefore, properly,
    completely, certainly, absolutely, then, there, fine, nicely, remotely, manually, personally
  determiner: the, a, an, this, that, these, those, any, some
  yours: your, yours, his, her, their
  ours: our, ours, my
  pronoun: it, that, this, you, them, they, everything, those, these, both, him, her, one, you two
  preposition: for, to, on, at, in, with, from, of, under, as, into, via, over, through, off, up, out, until, till
  weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday
  when: >-
    today, tomorrow, tonight, noon, midday, morning, afternoon, evening, o clock, a m, p m, pm, next week, january,
    february, march, april, may, june, july, august, september, october, november, december, half past,
    quarter (past|to), ~ thirty, ~ fifteen
  relative: that, which, who
  neutral: >-
    no (problem|worries|charge|cost|fee|extra charge|extra cost), not (a problem|to worry), don t worry,
    once (again|more), after all, please note, please be advised, if you (need|have|d like|want) (anything|any),
    by (text|email|sms|post|mail|phone|e mail), by the way, as last (time|week|month|year)
  taken: already, but, sorry, unfortunately, instead, (that|this) (slot|time|day|date), (has|have|s) already been

actions:
  book:
    verbs: >-
      book, schedule, reserve, pencil/pencil(l|)ed (~|) in, lock (~|) in, slot/slotted (~|) in, rsvp/, prebook,
      check (~|) in, checkin/, (put|set)/(put|set) (~|~ ~|) aside, squeeze ~ in, fit/fit(|ted) ~ in, book in
    with_object: arrange, secure, hold/held, set/set up, organi(s|z)e, line up, put/put (~|) in, block (off|out)
    idioms: >-
      (ve|have) (got|) you (down|in) (for|at|on|with), (i|ve|have) put you (down|in) (for|at|on|with),
      you (re|are) (now|all|) (down|in) for, (re|are|is|s) (now|all|) (on|in) the (calendar|schedule|books|diary|book),
      (slot|table|room|spot|seat) is (now|all|) yours, (i|ve|have) got you (on|in|a),
      you (re|are) (now|all|) (down|in) (at|on|with), (able|managed) to (get|fit|squeeze) you (on|in|a|into),
      you (ve|have) (now|) got (a|the|two|three|four|your) (seat*|table|room|slot|spot|ticket*|place*),
      (is|s|are) (now|all|) set for, (i|we) (have|ve got|have got) (~|~ ~) on the (calendar|schedule|books|diary)
  reschedule:
    verbs: reschedule, rebook, postpone, push (~|~ ~|) back, bring/brought (~|~ ~|) forward, rearrange, move
    with_object: shift, bump, push, defer/deferred, delay/
  cancel:
    verbs: cancel/cancel(l|)ed, call (~|) off, void, terminate, revoke, withdraw/withdrawn, scrap/scrapped
    with_object: close, stop/stopped, end, release, discontinue
    idioms: (is|s|are) (now|) off the (calendar|schedule|books|diary)
  send:
    verbs: >-
      send/sent, resend/resent, text, email, e/e mailed, mail, forward, message, dispatch, fax, whatsapp/whatsapped,
      sms/, /posted (~|) (to you|out)
    with_object: share, ship/shipped, deliver/, shoot/shot, push, issue, trigger
    idioms: (is|s|are) (now|already|) (in|waiting in) your inbox
  update:
    verbs: >-
      update, change, modify, amend, edit, correct, adjust, switch, upgrade, downgrade, swap/swapped, revise, patch/,
      upsert/, set/, mark (~|~ ~|) (as|) (absent|present|excused|paid|resolved|urgent)
    with_object: >-
      set/set, replace, fix, increase, raise, lower, reduce, decrease, extend, assign, reassign, mark, convert,
      redirect, reroute, move, put/
    idioms: (re|are) now (in|on|down|at), (is|s|are) now (on|at|for|active|live|in), now (shows|reflects|lists)
  add:
    verbs: >-
      add, enrol/enrolled, enroll, register, sign (~|) up, signup/, subscribe, opt (~|) in, attach, insert,
      put/put you on, append
    with_object: apply, include, link, join/, redeem, put/put (~|~ ~|~ ~ ~) on
    idioms: (re|are) (now|) on (the|our) (list|waitlist|waiting list|wait list|~ list), now (listed|down|on file) as
  remove:
    verbs: >-
      remove, delete, unsubscribe, erase, opt (~|) out, optout/, take/taken (~|~ ~|~ ~ ~) off, take/took (~|~ ~) off,
      purge, waive, /taken off (the|our|your)
    with_object: drop/dropped, clear, wipe, suppress
  pay:
    verbs: pay/paid, charge, debit, bill, checkout/, top/topped (~|) up, topup/, recharge, donate
    with_object: collect, capture, settle, take/taken, take/took, run/ran, run/run
    idioms: >-
      payment (has been|was|is|) (received|accepted|successful|approved|taken),
      (ve|have) (now|just|) received (your|the) payment
  refund:
    verbs: refund, reimburse, credit, chargeback/
    with_object: reverse, return, waive
  transfer:
    verbs: transfer/transferred, wire, move
    with_object: deposit
  block:
    verbs: >-
      block, freeze/frozen, freeze/froze, lock, suspend, pause, put/put (~|~ ~|~ ~ ~) on hold, hotlist,
      put/put a (stop|hold|block|freeze), place a (stop|hold|block|freeze), report/ (~|) (lost|stolen)
    with_object: stop/stopped, restrict
  unblock:
    verbs: unblock, unfreeze/unfrozen, unfreeze/unfroze, unlock, reactivate, reinstate, unpause, resume
    with_object: restore, lift
  activate:
    verbs: activate, enable, turn (~|~ ~|) on, switch (~|~ ~|) on, provision, reconnect
  deactivate:
    verbs: deactivate, disable, turn (~|~ ~|) off, switch (~|~ ~|) off
    with_object: disconnect, close
    idioms: (is|s|are) now (off|inactive)
  record:
    verbs: >-
      log/logged, file, submit/submitted, save, lodge, create, write/, store/, new/, report (~|) to,
      /made a note of (that|it) (on|in|for)
    with_object: >-
      record, note, open, raise, report, enter, store, flag/flagged, capture, document, register, leave/left,
      write/written, put/put (~|) in, take/taken down, generate
    idioms: (request|claim|application|report|ticket) (is|s) (now|all|) in
  notify:
    verbs: >-
      notify, alert, escalate, page, inform, pass (~|~ ~|) (on|along), let/let (~|~ ~|~ ~ ~) know,
      ask (housekeeping|maintenance|the|our|a|someone|them|one of),
      (tell|told)/told (the|our|them|him|her|housekeeping|maintenance), flag/flagged (~|~ ~) (to|with|for)
    with_object: contact, relay, tell/told
  reset:
    verbs: reset/reset, reboot, restart
  renew:
    verbs: renew, refill
    with_object: extend
  order:
    verbs: order, reorder, purchase, buy/bought, preorder, reissue, report/ (~|) (lost|stolen)
    with_object: request, replace
    idioms: order (is|s) in, order (is|s) with the kitchen
  make:
    verbs: >-
      make/made, place, issue, initiate, start, put/put (~|~ ~|) through, put/put, set/set (~|) up, setup/, request,
      generate, raise, open, arrange, apply, approve, authori(s|z)e, execute, accept, submit/submitted, create, file,
      enter, trigger, post
  finish:
    verbs: >-
      process, complete/complete(d|), confirm, finali(s|z)e, /done, take/taken care of, sort (out|), handle/handled,
      action/actioned, /successful
    idioms: >-
      (went|gone) through, (is|s|are) (now|) in (place|effect), (has|s) taken effect,
      (is|s|are) (now|all|) (in|on) (the|our) system, (put|popped|pushed|sent) (that|it|this) through
  settle:
    verbs: /all set, /good to go, /set, /squared away
  none:
    verbs: >-
      check, look, search, find/found, pull, review, verify, locate, notice, mention, ask, explain, try, attempt,
      receive, reach, call, hear/heard, want, need, miss, listen, understand/understood, misunderstand/misunderstood,
      confuse, interrupt, repeat, discuss, cover, answer, use, work, help, experience, encounter, fail, decline, reject,
      deny, expire, require, design, base, limit, suppose, allow, expect, estimate, list, price, interest, please,
      delight, train, program/programmed, identify, match, quote, offer, provide, select, pick, note that, say/said,
      appreciate, enjoy, happen, finish, gather, access, retrieve, calculate, authenticate, validate, learn, realize,
      recommend, suggest, prefer/preferred, visit, (fully|all|completely|already fully)/(fully|completely) booked,
      /booked (up|out|solid), /(all|completely) booked up, move on, /made (sure|a mistake|an error),
      /closed (on|today|tomorrow|for|at|until), /(signed|logged) (in|out|into),
      /scheduled to (arrive|be|land|depart|leave|open|close|expire|renew), /locked out,
      /confirmed (that|your identity|your details|your date), /done (for|with), /well done, connect, /cut off, damage,
      delay, affect, /set to (expire|arrive|renew|end), ask (the same|a few|a lot|a question|the wrong),
      open (up|) (your|the) (file|account|record|records|profile|booking|order|calendar|schedule|chart|notes), consider,
      assess, examine, inspect, scan/scanned, read/read, see/seen, spot/spotted, detect, discover, determine, compare,
      count, load, double check, recheck, research, investigate, assume, guess, wonder, remember, forget/forgotten,
      misread/misread, mishear/misheard, misspeak/misspoke, mix up, lose/lost, struggle, wait, stay, talk, speak/spoken,
      describe, outline, summari(s|z)e, clarify, narrow, highlight,
      run/run (into|through|out|a check|a search|the numbers), go/gone (over|through the|through your|through all),
      bring/brought up, exhaust, serve, operate, own, situate, protect, encrypt, insure, guarantee, qualify, entitle,
      permit/permitted, prohibit, advise, worry, concern, frustrate, disappoint, excite, thrill, tire, marry, injure,
      /monitored (and|or) recorded, /made a note of (that|it)
    idioms: >-
      (re|are) now (in|on) (the queue|hold|line|the line|a queue), order (is|s) in (transit|the|our|progress|stock),
      (placed|put) (you|the call) on (a|) (brief|short|quick|) hold,
      (request|claim|application|report|ticket) (is|s) in (progress|review|the|our|your|a|process|transit),
      (rate|price|rates|prices) (is|are) (locked|frozen)
  underway:
    idioms: on (its|their|the) way, (just|) (gone|went) out
  other:
    with_object: >-
      split/split, give/given, give/gave, build/built, cut/cut, spread/spread, bring/brought, keep/kept, shut/shut,
      draw/drawn, throw/thrown, undo/undone, redo/redone, override/overridden, hide/hidden, lend/lent, sell/sold

things:
  appointment: >-
    appointment*, appt*, booking*, reservation*, visit, visits, slot, slots, table, meeting*, consultation*, session*,
    room, flight*, viewing*, event, events, calendar, class, lesson*, cleaning, check up, checkup, interview, demo,
    test drive, ride, taxi, cab, pickup, pick up, technician, engineer, tour, stay, trip, spot, inspection, exam,
    haircut, installation, rental, plumber, collection, follow up, tee time, (late|early) (checkout|check out|check in),
    massage, treatment, vaccination, vaccine, jab, mot, oil change, service call, estimate visit, court, desk, cabin,
    suite, shuttle, fitting, trial, workshop, course, seminar, webinar, dinner, lunch, brunch, grooming
  callback: callback*, call back, wake up call, courtesy call, follow up call, return call, call from
  order: >-
    order, orders, purchase, delivery, deliveries, shipment*, replacement*, parcel, package, cart, basket, item, items,
    food, meal, pizza, takeaway, takeout, groceries, part, parts, kit, device, router, exchange
  prescription: prescription*, refill*, medication*, rx
  refund: refund*, reimbursement*, credit, money back, reversal
  payment: >-
    payment*, charge, charges, bill, bills, invoice, transaction*, deposit, direct debit, installment*, instalment*,
    premium, top up, txn, standing order, donation*
  transfer: transfer, wire
  money: money, funds, dollar*, euro*, pound*, rupee*, bucks, amount, balance, savings, checking, fee, fees
  ticket: >-
    ticket*, case, claim, claims, complaint*, request, report, dispute*, incident, work order, application, lead, leads,
    issue, return, rma, outage, fault, feedback, survey, enquiry, inquiry, escalation, promise to pay
  note: note, notes, comment*, memo, summary, disposition
  reading: reading, readings, meter
  cancellation: cancellation*, cancelation*
  change: change, changes, update, upgrade, modification
  enrolment: enrol(l|)ment, registration, waitlist, wait list, waiting list, signup, sign up
  hold: hold, freeze, block, stop payment, a stop
  discount: discount*, coupon*, voucher*, promo*
  message: >-
    message*, confirmation*, link, links, receipt*, code, otp, reminder*, notification*, instructions, copy, brochure,
    statement*, invite, invitation, form, label, document*, quote, itinerary, directions, pdf, boarding pass
  account: account*, profile*, record, records, contact, customer, patient, settings, file, crm, list, user
  email: email*, e mail*, inbox
  sms: sms, text, texts, whatsapp
  post: letter, by post, by mail
  phone: phone, mobile, cell, telephone, contact number
  address: address, addresses, postcode, zip
  password: password*, pin, passcode, login
  name: name, surname
  card: card, cards, (credit|debit) card*
  seat: seat, seats
  bag: bag, bags, baggage, luggage, suitcase
  limit: limit, limits
  subscription: >-
    subscription*, membership*, plan, policy, contract, service, line, tariff, roaming, add on, coverage, sim, bundle,
    newsletter, autopay, auto pay, package, pack, auto renew*
  none: >-
    in order to, in case, in that case, (email|e mail) address of ours, on hold, of course, on the line, on file,
    phone call, customer service, any issue
  identity: >-
    identity, id, date of birth, birth date, birthday, verification, security (check|checks|question|questions),
    eligibility
  talk: >-
    voice, concern*, frustration, point, question*, patience, call, mind, subject, topic, language, english, spanish,
    french, german, portuguese, hindi, conversation, preference for, tone, pace, volume, this (line|call)
  details: details, detail, information, info, preference*
  crew: truck, van, driver, courier, crew, ambulance, patrol, mechanic, electrician, locksmith, someone

dialogue:
  farewell: >-
    bye, goodbye, good bye, bye bye, byebye, buh bye, bubye, bye now, take care, good night, goodnight, cheerio,
    farewell, so long then, ciao, have a (~|~ ~) (day|one|evening|night|weekend|afternoon|morning|week|trip|flight),
    have a ~ rest of (your|the) ~, have a good day, have a nice day, have a great day,
    enjoy (your|the) (day|evening|weekend|afternoon|trip|stay|meal), enjoy the rest of (your|the) ~,
    see (you|ya) (later|soon|then|around), (talk|speak) (to you|) (later|soon), catch you later, all the best,
    safe travels, drive safe*, stay safe, take it easy, ta ra, toodles, (good|goo|could) (buy|by), (by|buy) (by|buy),
    (buy|by) for now, have a (good|great|nice) one,
    (ll|will|m|am|going to|gonna) (now|) (end|ending|disconnect|disconnecting|close) (the|this|our) call,
    (i ll|i will|i m|i am|going to|gonna) (now|) (hang|hanging) up, hanging up now, ending the call, i ll let you go,
    ta ta, tara, (enjoy|enjoy the rest of) (your|the) ~,
    have (a|an|yourself a) (nice|good|great|lovely|wonderful|pleasant|safe|fantastic|beautiful|blessed|happy|fab|amazing|awesome|excellent) (stay|holiday|vacation|journey|drive|time|meal|won|christmas|new year|rest),
    (talk|speak) (to|with) you (next|tomorrow|then|again), take (hair|car|air|cares) now, look after yourself, be well,
    god bless, best wishes, signing off, over and out, so long for now, peace out, have a good ~ now,
    (thanks|thank you) and goodbye, (nice|good|great|lovely|pleasure) (talking|speaking|chatting) (to|with) you,
    (been|was) a pleasure, until next time, (good|best of) luck, see (you|ya), see you (on|at|in|next) (the|a|) ~,
    take (good|great|extra) care (of yourself|), take care of yourself,
    (ll|will) let you (go|get on|get back|get going),
    (better|gotta|got to|must|have to|need to) (dash|run|shoot|head off|get off|hang up|get going|be off),
    (nice|good|great|lovely|wonderful|pleasant|happy|safe) (weekend|holidays|holiday|journey|trip|flight) to you,
    happy (holidays|new year|travels), merry christmas, (feel better|get well) soon, travel safe*, ride safe*,
    keep well, talk to (you|ya) (soon|later), goodbye for now, (wish|wishing) you a ~ ~,
    (ll|will) let you get (on with|back to) (your|the) ~, goodby, gudbye, hope (the rest of|) your ~ (goes|is) ~,
    (ll|will) leave you to it, (sorry|apologies) (to have|for having) (bothered|troubled|disturbed) you,
    (won t|will not) (keep|bother|trouble) you (any longer|any further|again|further), get (home|there|back) safe*,
    (fly|drive|go) (safe*|careful*), stay (warm|dry|well|healthy|cool), have fun, (bye|goodbye) for now,
    catch (you|ya) (soon|around|next time), happy (thanksgiving|easter|halloween|hanukkah|diwali),
    (this|that) (concludes|ends) (our|the|this) (call|survey|interview|conversation),
    you (can|may) (now|) hang up (now|), (feel free|free) to hang up,
    (nice|good|great|lovely) to (talk|speak|chat) (to|with) you, mind how you go, all the very best,
    hope (you|he|she|they) (feel|feels) better, sleep well,
    have a (pleasant|safe|good|great|nice|lovely|smooth) ~ (journey|travels|stay|holiday|drive|ride),
    hope (the|your) (~|~ ~) (feels|feel|gets) better
  parting: >-
    by, buy, bi, bai, by now, buy now, later, cheers, good day, wrong number, laters, night, night night, so long,
    enjoy, take car, take hair, (talk|speak) (next|on) ~, (i m|i am|we re) off, over now,
    (good|great|lovely) (evening|weekend|one) to you, peace, ttyl, until then
  sign_off: >-
    (thanks|thank you) (so much|very much|again|) for (calling|your call|your time|contacting|choosing),
    (we ll|we will|ll|) see you (on|at|tomorrow|next|tonight), look forward to seeing you,
    (we|i|someone) (ll|will) be in touch,
    (thanks|thank you) for (your business|your custom|your order|being a|reaching out|getting in touch|letting us know today),
    (appreciate|value) your (business|call|time), (don t hesitate|feel free) to (call|reach|contact|ring|get in touch),
    (call|ring) (us|) (back|again) (any time|anytime|if), (thanks|thank you) for ~ with us,
    (thanks|thank you) for (taking the time|speaking with|talking with|chatting with|ringing|phoning|stopping by),
    look forward to (welcoming|having|hosting|meeting|serving) you, (glad|happy) (i|we) could (help|be of),
    (we re|we are|i m) (always|) here if you need, give us a (call|ring|shout) (if|any time|anytime)
  done: >-
    (that s|thats|that is|that was|that ll be|that will be|that would be|that d be|that should be) (all|it|everything) (i needed|i need|i wanted|i had|for now|for today|for me|today|),
    nothing (else|more|further) (for now|for today|today|), no (more|other|further) questions,
    (i m|i am|we re|we are) (all|) (done|finished), (i m|i am|we re) all (set|sorted),
    (don t|do not) need anything (else|more), that (covers|does) (it|everything), (got|have) everything i need*,
    (got to|have to|gotta|need to|must) (go|run) (now|), that (ll|will|should) do (it|),
    that (answers|answered|settles|solves|solved|sorts|sorted|takes care of) (it|everything|my question*|that),
    (don t|do not) have (any|anything) (other|more|further|else) (question*|),
    (i ll|i will) (call|ring|try|phone) (you|) (back|again) (later|tomorrow|another time|some other time),
    stop calling (me|us|), (that s|thats|that is) (about|pretty much|basically|really) (all|it|everything),
    (all|everything) i (needed|wanted) (to know|), (we re|we are) (all|) (set|sorted),
    (i|we) (ve|have) (got|) (what|all) (i|we) need*, (better|should|ll) (get going|be going|let you go),
    (that s|thats) (me|us) (done|sorted), that s (the lot|enough), (don t|do not) need (any more|more|further) help,
    leave it (there|at that), no more (for now|for today|today|thanks|thank you),
    (you ve|you have|that s|we ve) (covered|answered) (it|everything|all),
    (i m|we re|i am) (good|fine|okay|ok|set) (for now|for today|from here), nothing (else|more) (to add|needed),
    (don t|do not) need anything, all done here, (that s|thats) (all|it|everything) from (me|us),
    (i m|i am|we re) (good to go|all squared away|squared away|all taken care of),
    (that s|thats|that was) (the only|my only|my last) (thing|question|reason),
    (all|everything) i (ve|have) got (for you|for today|for now),
    (take|lose|remove) (me|my number) (off|from) (your|the) list and don t call,
    (don t|do not|never) (call|ring|phone) (me|us|here|this number|) again,
    that (about|just about|pretty much) (does|covers|wraps) (it|everything), that wraps (it|things) up,
    (i ll|i will|i can|we can) take it from here, (i ll|i will|we ll) (get back to you|be in touch),
    (i ll|i will) (just|) (call|ring|phone) (you|) back, (that s|thats) (all|everything) (sorted|taken care of) then,
    (i ll|i will|we ll) (just|) (try|go|look|call) (somewhere else|elsewhere|someone else|another ~),
    (thanks|thank you) anyway*
  decline: >-
    (i m|i am|im|we re|we are) (all|) (good|fine|okay|ok|alright|all right), all good,
    not (really|today|right now|at the moment|for now), nothing,
    (i m|i am|we re|we are) (all|) good (here|now|for now|for today),
    not (at this time|at present|just now|for today|that i can think of), can t think of anything,
    (i|) don t (think|believe) so, none, (that s|thats) (fine|okay|ok|alright|all right) for now,
    (i|we) (should|ll|will) be (good|fine|okay|ok|all set|alright), (i|we) (ll|can|will) manage,
    not (now|this time|for the moment|for me), no need, (that s|thats) me, all set,
    (that s|thats|it s) (okay|ok|alright), (just|only) that, (you ve|you have) done (plenty|enough),
    (you|you ve|that) (got|covered|answered) (them|it) all
  "no": no, nope, nah, now, know, naw
  "yes": yes, yeah, yep, yup, correct, absolutely, indeed, exactly, that s (right|correct), it is, it has, sure
  thanks: >-
    thanks, thank, thank (you|u|ya), thankyou, thx, tank you, tanks, many thanks,
    appreciate (it|that|your help|the help), (thanks|thank you) for (your|the|all your|all the) (help|time), cheers,
    (you ve|you have) been (great|wonderful|brilliant|amazing|a great help|a big help), much appreciated, ta,
    thanks a (bunch|million|ton), thank you kindly
  courtesy: >-
    you too, same to you, and you, you as well, likewise, (you re|you are) (very|most|) welcome, my pleasure,
    no problem, no worries, so much, very much, a lot, again, then, well, oh, sir, madam, ma am, mate, dear, great,
    perfect, lovely, wonderful, awesome, brilliant, excellent, fine, good, sounds good, will do, i think, i guess,
    for now, and, so, um, uh, er, very, really, anytime, of course, that s (great|perfect|fine),
    (you ve|you have) been (very|really|so|) helpful, (i|) hope you, you, do, you two, you to, honestly, sorry, here,
    today, right now, guys, love, folks, man, buddy, miss, gosh, goodness, pal, hon, honey, darling, sweetie, bro, dude,
    boss, mr, mrs, ms, y all, anyway, actually no
  backchannel: >-
    mm, mmm, hm, hmm, mhm, mmhmm, mhmm, mm hmm, uh huh, uhhuh, aha, ah, oh, uh, um, huh, ok, okay, kay, right, alright,
    all right, sure, i see, got it, gotcha, cool, great, good, fine, nice, wow, go on, understood, perfect, k,
    right you are, righto, alrighty, okey dokey, fair enough, sounds like a plan
  greeting: >-
    hello, hi, hey, good (morning|afternoon|evening), welcome to, this is, my name is, how (can|may) i, speaking,
    you ve reached, good day
  resume: >-
    wait, hold on, hang on, actually, one (more|last|other) (thing|question),
    before (you|i|we) (go|hang up|say|end|finish), another (thing|question), by the way, i (forgot|also), almost forgot,
    (but|oh) (can|could|what|i need|i want), except, quick question, don t hang up, (have|got) (a|one) question,
    (have|got|had) (another|one more|a quick|a couple|a few|two) (of|more|) question*, while i (have|ve got|got) you,
    on second thought*, come to think, just (remembered|realized|realised), not (yet|so fast)
  offer: >-
    (anything|something) (else|more|further), any (other|more|further) (question*|thing*|concern*), what else,
    (do|help) (anything|something|with anything) (else|more), (can|may) i help (you|) (further|more),
    (anything|something) (i|we) (can|could) (still|also|) (help|do|assist),
    (any|some) (other|additional|further|more) (help|assistance|request*|issue*|quer*|way*|matter*),
    (additional|further|remaining|last|final) (questions|assistance), how else, (assist|help) you (any|) further,
    any questions (for me|before)
  idle: >-
    (you|anyone|anybody) (still|) there, still (with me|on the line|here|working|checking|looking|waiting|loading),
    can you hear me, (one|just a|a) (moment|second|sec|minute), bear with me, please (hold|wait|stay on),
    (thanks|thank you) for (holding|waiting|your patience), hold the line,
    (didn t|did not|couldn t|can t) (quite|) (catch|hear|get) (that|you)
  repeat: >-
    repeat*,
    (say|read|spell|tell me|give me|go over|run through|hear) (that|it|this|those|them|the ~|the ~ ~|) (back|) (again|one more time|once more),
    come again, pardon, one more time, once more, once again, what was (that|the), what did you (just|) say,
    (didn t|did not|couldn t|can t|cannot) (quite|) (catch|hear|get|understand), sorry what, (breaking|broke) up,
    cut out, slower, more slowly, (say|read) (it|that) twice, again please, missed that, excuse me, ~ again,
    cutting (out|off|in and out), (bad|poor) (line|signal|connection), lost you, speak up, louder
  neutral: >-
    take care of, (say|said|saying|kiss) goodbye to, (stop|come|drop|pass|go|stand|swing) by, (to|i|will|ll|can) buy,
    is that (all|it|everything) (you|i|that), (that s|that is) all (right|correct|wrong|the),
    (that s|that is) it (exactly|yes), right now, i (don t|do not) know, good night s,
    (can|could|to|ll|will) see you (later|soon) (this|today|in|on|at|than), (can|could) see you,
    (to|never|didn t|even) (say|said) (goodbye|bye),
    (have|had) a (bad|rough|long|busy|terrible|free|spare|preferred|specific|particular|different) ~,
    (do|did|if) (you|we|i) have a, i have a, (said|says|told me to|please|must|should) take care (with|not|when|on),
    enjoy (the|your) (discount|benefit*|offer), (i|to|can|could|not|t|would|doctor will|we) see you,
    see you (have|ve|re|are|were|had|booked|called|ordered), (have|need) to run (a|the|some|it|that|to),
    not (all|it|everything|done|finished), not (goodbye|bye),
    (gotta|got to|must|have to|need to|better) (run|go|dash) (and|to|get|grab|find|check|out to|upstairs|downstairs|inside|outside),
    no (one|idea|answer|luck|signal|service|power|water|heat), (so|as|how) long as, said (goodbye|bye),
    see you (guys|all|people|folks) (have|ve|re|are|were|had|charged|sent|called|billed)
  confirms: (that s|thats|that is) it
  wants: >-
    but, (i|we) (still|also|just|) (need|want|have a), (i|we) d like, (can|could|would|will) (you|i), just (one|the|a),
    (hasn|haven|didn|doesn|isn|won) t, tell me
  wrap_up: >-
    (will|would) that be (all|everything|it), (is|was) that (all|everything),
    (does|will|did) that (cover|take care of|answer) (it|everything|all|your question*),
    (are|is) (you|we) all (set|good|done|sorted), (have|did) i (answer*|cover*|address*) (everything|all),
    (is|was) that it for (today|now|you)

tools:
  lookup: >-
    get, check, find, list, lookup, look up, search, fetch, query, read, retrieve, view, show, verify, validate,
    calculate, calc, compute, estimate, track, describe, load, count, browse, identify, authenticate, is, has, can,
    compare, recommend, suggest, preview, inspect, locate, resolve, match, parse, detect, translate, explain, quote,
    pull, ask, select, scan, test, diagnose, ping, poll, open (slots|times|appointments|tables|orders|tickets),
    overview, locator, viewer, finder, checker, calculator, tracker
  lookup_noun: >-
    status, info, information, details, history, balance, hours, faq, kb, knowledge, knowledgebase, rag, weather, time,
    date, lookup, search, check, query, finder, checker, tracking, tracker, menu, directions, data, list, get, docs,
    calculator, verification, policy, rules, terms, overview, locator, viewer, score, rating, config, context, profile,
    upcoming, recent, current, latest, existing
  prospect: >-
    availability, available, avail, slots, openings, free, options, price, prices, pricing, rates, quote, estimate,
    eligibility, eligible, inventory, stock, catalog*, faq, kb, knowledge, hours, menu, fees, terms, flights, hotels,
    rooms, tables, trains, times, restaurants, cars, products, fares, providers, doctors, locations
  control: >-
    end (the|) (call|conversation|session|chat), endcall, hang up, hangup,
    (terminate|finish|close|disconnect|drop) (the|) (call|conversation|session), dtmf, press (digit*|key*|button),
    keypad, voicemail, answering machine, skip turn, wait, sleep, think, (switch|set|change|detect) language,
    language detection, play (audio|sound|music), mute, say, speak, stay silent,
    log (event|turn|metric*|step|call|interaction), (next|set|go to|goto) (step|node|stage|state),
    (pause|resume|stop|start) recording, noop, goodbye, transition*
  handoff: >-
    transfer, handoff, hand off, handover, hand over, (escalate|connect|route|forward|switch) (call|) to,
    (forward|route|redirect) call, (human|live) agent, to (human|agent|operator), delegate
  manage: manage, handle, do, perform, run, execute, mutate, sync, action, post, put
  and: and, or, then, n

results:
  error: >-
    error, errors, err, errored, fail, failed, fails, failure, exception, traceback, timeout, timed out, etimedout,
    econn*, enotfound, unauthori(s|z)ed, forbidden, fatal, crash*, internal server, bad (gateway|request),
    service (temporarily|) unavailable, (connection|request) (refused|reset|aborted), rate limit*, too many requests,
    went wrong, unreachable, (permission|access) denied, is error, has error*, unsuccessful, not successful,
    no result returned, not responding, no response, deadline exceeded,
    (http|status|code) (400|401|403|404|409|422|429|500|502|503|504), unknown (tool|function),
    (tool|function) not found, ko, nok, faultstring, faultcode, typeerror, valueerror, keyerror,
    (problem|issue) (has|) occurred, unexpected (problem|response|token)
  refusal: >-
    declined, denied, rejected, refused, invalid, unable, cannot, can t, could not, couldn t,
    not (found|allowed|available|possible|permitted|eligible|authorized|supported|sent|booked|saved|created|updated|processed|completed|delivered),
    no longer available, unavailable, insufficient, conflict, already (taken|booked), slot taken, missing,
    undeliverable, undelivered, bounced, does not exist, no such, out of stock, sold out, expired, aborted, exceeded,
    ineligible
  unfinished: >-
    (needs|requires|awaiting|pending) (confirmation|approval|verification|review|payment|action|otp|user),
    (confirmation|approval|verification|action|otp) (required|needed|pending), draft, dry run, preview, unconfirmed
  unchanged: >-
    already (exists|exist|done|cancelled|canceled|sent|saved|recorded|processed|submitted|scheduled|registered|confirmed|paid),
    duplicate, deduplicated, idempotent, unchanged, no change*
  success: success, successful, successfully, succeeded, ok, okay, is success*, was successful
  status_key: status, state, result, outcome, code, status code, http status, http, type, response code
  message_key: >-
    message, msg, detail, details, reason, description, text, content, result, results, response, body, output, data,
    value, payload
  neutral: >-
    none, null, nil, n a, no (error|errors|failures|failure), without (error|errors), 0 (errors|failed|failures),
    zero errors, is, has, failed (deliveries|payments|attempts|orders|logins|transactions)
  achieved: >-
    done, completed, confirmed, created, booked, saved, sent, updated, recorded, logged, submitted, scheduled, queued,
    accepted

markup:
  code: >-
    (open|opening|close|closing|left|right) (curly|) (brace|braces|curly),
    (open|left|close|right) (curly|square|angle) bracket, curly (brace*|bracket*) (quote|name),
    (tool|function) underscore, default (underscore|) api, functions dot,
    (less than|angle bracket) (slash|) (function|tool|invoke|parameter), slash (function|tool call|invoke|parameter),
    function (name|) equals, tool call (name|function), parameter name equals, backtick backtick,
    (begin|end) (of|) (tool|function) call*, tool calls (begin|end|section), triple backtick*
  jargon: >-
    arguments, args, kwargs, params, parameter, parameters, json, tool call, tool calls, function call, tool code,
    tool use, invoke, (open|close|left|right) (paren*|bracket), curly (brace*|bracket*), angle bracket*, backtick*,
    null, end tag
  underscore: underscore
  equals: equals, equal sign, equals sign
  symbol: >-
    colon, quote, quotes, unquote, comma, slash, backslash, bracket, brace, paren, parenthesis, less than, greater than,
    pipe, function, true, false, name, tool, print, xml
  article: a, an, the, your, our, my, those, these, that, any, no, some, their, his, her, with an
  address: >-
    email, e mail, gmail, outlook, yahoo, hotmail, dot (com|org|net|co|edu|io), username, user name, password, website,
    www, http, https, spelled, spelt, handle, wifi, wi fi, network, promo, url, excel, formula, spreadsheet
  neutral: >-
    (a|the|your) quote, quote (for|of), (your|first|last|full|my|the) name, colon (cancer|screening|surgery),
    function (room|hall|test|tests)
