# Phrases by their role, separated by commas. docs/handoffs.md explains each role and the patterns.
transfer: >-
  (transfer|connect|reconnect|forward|redirect|route|reroute|escalate|patch|switch|refer|bridge|conference) (you|your call|the call|this call),
  (put|patch|get|send|pass|ring|take) (you|your call|the call|this call) (straight|right|directly|) (through|over|across|back),
  (hand|pass|turn) (you|your call|the call|this call|things|this|it|the conversation) (straight|right|) (over|off|on|along|back|to),
  (send|move|return|direct|bring|take|give) (you|your call|the call) (straight|right|) (back to|over to),
  (return|direct|move) (you|your call) to, put you in touch, (put|place|add) you (in|into|to|on) (the|a|our) (|~) queue,
  (hand|handing) (over|off|back), over to you, back to you,
  (be|get|getting) (transferred|connected|redirected|forwarded|routed|put through|patched through|handed over),
  (a|the|this|your) (|warm|call) (transfer|handoff|handover), take (it|things|this|you) from here, take over, taking over,
  (send|sending|put|putting) you (through|) to (|the|our|their|his|her|~ s) (voicemail|voice mail), (leave|leaving) you (with|in the),
  (move|moving|send|sending|pass|passing) (this|the|your) call, (transfer|forward|put through) calls, (transferring|forwarding) calls,
  transfers, (send|sending|get|getting) you to, (hand|handing|pass|passing) (this|it) to, (let me|i ll|i will|going to) transfer
underway: >-
  (transferring|transfering|connecting|reconnecting|forwarding|redirecting|routing|rerouting|escalating|patching|switching) (you|your call|the call|this call),
  (handing|passing|turning) (you|your call|the call|things|this) (straight|right|) (over|off|on|along|back|to),
  (returning|directing) (you|your call) to,
  being (transferred|connected|redirected|forwarded|routed|put through|patched through|handed over), (transferring|connecting) now,
  (putting|patching) (you|your call|the call) (straight|right|directly|) (through|over|across|back),
  (sending|passing|getting|moving|taking) (you|your call|the call) (straight|right|directly|) (through|over to|over now|across|back to)
done: >-
  (transferred|transfered|connected|forwarded|redirected|routed|rerouted|escalated|patched|bridged) (you|your call|the call|this call),
  (handed|passed|turned) (you|your call|the call) (over|off|on|along|back|to),
  (you re|you are|you ve been|you have been|you were|you ve now been|you have now been|you have just been|you should be|you should now be|call is|call was|call has been|call s been|call has now been) (|now|all|already|successfully) (transferred|connected|redirected|forwarded|routed|put through|patched through|handed over|handed off|passed over|passed on|passed to|switched over|through to|through now),
  (you re|you are) now (through|with|speaking with|speaking to|talking to|talking with|on with|on the line with),
  (you re|you are) (on the line|through) with,
  (transfer|handoff|handover) (is|was|has been|has|s|) (|now|all) (complete|completed|done|successful|succeeded|went through|gone through|worked),
  (is|are|s) (now on the line|on the line now|on the line with you|with you now|on the call now),
  (have|got) (~|~ ~|~ ~ ~) on the line (now|for you),
  (has|have) (got your call|your call now|taken over|picked up your call|joined the call|joined us),
  (ve|have|has|just|already|now|successfully|i) (put|patched|passed) (you|your call|the call) (straight|right|) (through|over|across),
  (ve|have|has|just|already|now|successfully|i) (sent|switched|moved|got|gotten) (you|your call|the call) (straight|right|) (through|over to|across),
  that s you (|now) (connected|transferred|through), call (is|s) (now|) with, (has|s|have) (|now|just) joined, (you re|you are) through,
  (ve|have) (|now|just) (completed|made|done) the (transfer|handoff), (we re|we are) (|now) (connected|through), (ve|have) put you in touch,
  (you re|you are) now in the hands, (you re|you are) on with, (has|have) (|got) you now, (you re|you are) in the (|~) queue
reach: >-
  get, getting, grab*, fetch*, find*, bring*, loop*, pull in, add, adding, call, calling, ring*, dial*, try*, reach*, contact*, page,
  paging, check with, speak*, talk*, join*, hold, stay on, moment, help*, assist*, handle*, look after, take care, take, pick up, with you,
  continue, carry on, better placed, transfer*, connect*, escalat*, forward*, switch*, send*, pass*, hand, handing, rout*, over to, back to,
  through to, here s, here is, here comes, meet, introduce, step in, will, ll, going to, can answer, deal* with, let s, better, best,
  one for, sort, finish, walk you
party: >-
  colleague*, coworker*, teammate*, team, teams, department*, desk, specialist*, expert*, assistant, agent*, advis*, representative*, rep,
  operator*, supervisor*, manager*, human*, person, people, someone, somebody, anyone, anybody, nobody, no one, staff, reception*, nurse*,
  pharmacist, technician*, engineer*, support, billing, sales, customer (service|care), associate*, consultant*, them, they, him, he, her,
  she, everyone, everybody, pharmacy, doctor*, office, accounts, claims, bot
person: >-
  human, humans, (real|live|actual|living|proper) (person|people|agent|being|voice|support|help), a person, representative*, rep, operator,
  supervisor, manager, (an|live) agent, agent, (an|a) (advisor|adviser|associate|employee), customer (service|care|support),
  (member of|real) staff, (staff|team) member, receptionist, (someone|somebody) (real|in charge|alive|with a pulse), flesh and blood,
  your boss, live (support|chat|help), (human|person) being, employee*, one of your (people|staff|team), whoever (is|s) in charge,
  (human|live) agents, agents, advis*, owner
someone: >-
  someone, somebody, anyone, anybody, person, people, staff, colleague*, specialist, nurse, pharmacist, technician,
  (the|your) (|~) (team|department|desk), reception, your boss, nobody, no one, anyone else, our (|~) (team|department|desk), front desk
talk: >-
  (speak|speaking|talk|talking|chat|deal) (|directly) (to|with), (speak|talk) (to|with), (a word|in touch) with, on the (phone|line),
  get (hold of|through to), (transfer|connect|put|pass|hand|patch|switch|forward|send) (me|us|my call),
  be (transferred|connected|put through), (go over|go through|discuss|sort|sort out|handle|do) (this|it|that) (|out) with,
  (take|answer) (this|my|the) call, pick up the phone, (i can|i could|to) (speak|talk), explaining this to,
  (handing|passing|putting|transferring|connecting) (me|us)
want: >-
  want, wanna, need, d like, would like, prefer, rather, demand, insist, (get|give|find|fetch) me,
  (can|could|may) i (|please|just) (get|have), let me have, is there, (can|could) you get, asked for, asking for, any chance (of|i),
  how do i (get|reach), reach, get, bring (me|in|on), put (a|an|your|the), where s, how about, like to (have|get), looking for, waiting for,
  requesting, d (|really|just|much) (like|love|prefer)
transfer_me: >-
  (transfer|escalate) (me|my call|this call), (put|patch) me through, connect me (to|with), (to|can i|could i) be (transferred|put through),
  (get|give|find) me (someone|somebody) (else|who|that|now|please|in),
  (is there|isn t there) (anyone|anybody|someone|somebody) (there|else), (transfer|escalate) (the|this) call, (someone|somebody) real,
  (agent|human|operator|representative|person) please, put (a|an) (|real) (person|human|agent) on,
  (is|are) (there|) (a|an|any) (agent*|human*|person|advis*|representative*|operator*) (available|free|around)
machine: robot*, bot, bots, machine*, computer*, ai, recording, automated, virtual
not_request: >-
  are you (a|an|real|human), (am i|i m|i am|are we) (|really|actually) (speaking|talking), is (this|that) (a|an), spoke, spoken, talked,
  (was|were|been) (speaking|talking|on the), (told|said|promised) (me|that|i), yesterday, last (week|month|time|night),
  (would|do|did) you (like|want|prefer|need|wish), (you d|you would) (like|prefer),
  (my|our) (|own|~) (manager|supervisor|agent|representative|rep|advisor|adviser|team|boss|colleague*|people), human resources,
  i (ll|will) (speak|talk|chat), (connect|transfer) you, (to|who can) (come|fix|repair|install|visit), come (out|over|round),
  (travel|estate|insurance|cleaning) agent, manager s, nice (to|talking|speaking), (good|great|glad) to, thanks for, thank you for, at home,
  (for|add|adding|remove|per|name|named) (a|an|one|another) (person|human|representative|agent), do i (|really) (need|have) to,
  (will|would) i (need|have) to, should i, (a|an) (person|human|agent|representative|manager|supervisor) (called|came|told|said|who called),
  (operator|agent|manager) (fee*|code|id|name|number), (compliment|complain*) (for|about), (don t|do not) mind,
  i (|d|would) (recommend|suggest|advise), (manager|supervisor|someone|person|human) to (see|know|read|be told|be aware),
  (i m|i am) the (|~) (owner|manager|supervisor)
withdraw: >-
  never mind, nevermind, forget (it|that|about), you can help, (let s|we can|i ll|i can) (try|continue|carry on|do it) with you,
  (fine|okay|ok|alright) (|then) (go ahead|go on|let s try), no need
please: please, now, a, an, the, just, i, said, no, yes, um, uh, oh, ok, okay, real, live, get, me, thanks, being, right, stop, look, listen
negation: not, t, cannot, unable, never, nobody, no one, no, none, failed, without, neither, nor, impossible
harmless: >-
  no (problem|worries|trouble), not a problem, (don t|do not|not to) (worry|hang up|go anywhere), why (don t|can t|won t|not),
  won t (be|take) (long|a moment|a minute), (wondering|wonder|see|know|ask) if,
  if (possible|i may|i could|you don t mind|that s ok*|you could|you can), (can t|couldn t) (i|you),
  not (a|this|some|the) (robot|bot|machine|computer), no no, no i (want|need|d|said|asked), no (just|please|get|give),
  (sorry|apologi*) (for|about|to keep) (the|that|you|your) (wait*|delay|hold), thank* (|you) for (holding|waiting|your patience),
  (don t|do not) hesitate
condition: if, once, when, whenever, until, till, after, before, unless, as soon as, in case, whether, should you, while
break: but, so, because, and, however, although, though, since, who, which, then, otherwise
goods: >-
  money, funds, dollar*, pound*, euro*, rupee*, savings, balance, wire, bank transfer, checking, wifi, wi fi, internet, network, router,
  bluetooth, broadband, vpn, printer, server, device, grid, mains, (to|onto) (the|our|a) (|~) (plan|tariff|flight|seat|room), paperless,
  autopay, auto pay, direct debit, landlord, payee, beneficiary, (a|the) (link|document|form|confirmation|invoice|receipt),
  by (text|email|sms), prescription, service at, portal, online banking, app
reason: >-
  because, due to, closed, (after|outside|out of) (|of) (|our|the|their) (|business|office|opening|working|normal) hours, unavailable,
  (not|t|longer) (|currently) (available|open|in|staffed|around|there|free), busy, engaged, tied up, (with|helping|assisting) other,
  on (another|other) (call*|line*), away from, out of (|the) office, (gone|left) (home|for the day), offline, off duty,
  on (a break|holiday|leave|vacation), at lunch,
  (nobody|no one|noone) (is|s|was|seems|picked|answered|came|there|here|available|free|can|could|in|on|at), no (answer|response|reply|luck),
  no (|live|human) (agent*|staff|representative*|operator*|advis*|human*|people),
  (t|not) (pick* up|answer*|respond*|go through|going through|get through|connect|work),
  (t|not|unable to|not able to|t able to|failed to) (reach|get hold|raise|complete), rang out, ringing out, timed out,
  (went|going|goes|got) (|straight) (to|their) voicemail, (transfer|call|connection|line) (|has) (failed|dropped|was dropped), went wrong,
  technical (problem*|issue*|difficult*|fault*), (trouble|problem) (connecting|transferring|reaching), (line*|phones|system*) (is|are) down,
  (opens|open|reopen*|back|available) (|again) (at|on|from|tomorrow|monday), only (works|work|open|available|take*),
  high (call volume|demand), not (allowed|permitted|authori*), automated (line|service|system), (first|before that) i (need|have|must),
  (need|have) to (verify|confirm) (your|you), before i (|can) (transfer|connect|put),
  (our|company|against|by) policy (is|doesn|does|requires|prevents|i), against (|our|company) policy, (stepped|step) (away|out),
  unsuccessful, (difficulty|trouble|problem*|issue*) (getting|putting|with the transfer|with the line), switched off, disabled, outage,
  (public|bank) holiday, just me, (rang|rings|ringing) and, short staffed, in a meeting, with (a|another) (patient|customer|client),
  at capacity, (has|have|s|ve) (left|gone), (long|minute|hour) (wait|queue), wait time*,
  (from|on|through) this (line|number|channel|system), (shut|shuts|closes), (verify|verifying|confirm) your identity,
  out of (order|service), (not|t) in service, on calls
callback: >-
  callback*, call back, (call|ring|phone|contact) you (back|later|tomorrow|today|as soon|within|first thing),
  (will|ll|to|can|someone|them) (call|ring|phone|contact) you, get back to you, reach out, follow up, return your call, be in touch,
  give you a (call|ring), (take|leave) your (|phone) number, (schedule|book|arrange|set up|request) a call
case: >-
  ticket*, (open*|creat*|rais*|log*|fil*) (a|an|the|your) (|~) (case|request|complaint|report), case (number|reference), reference number,
  escalated (your|the|this) (complaint|case|request|issue)
message: >-
  (take|taking|leave|leaving|pass on|pass along|send them|record|relay) (|them|down) (a|your|the) (message|note|voicemail|details),
  (your|what) message, make a note, let them know, (a|your) message
next_step: >-
  try (|you|them|it|that) (again|later|another|a different|someone else|tomorrow), call (again|us|them|back), (send|text|email) you,
  (email|e mail|write to|text) (us|them), direct (number|line), instead, in the meantime, meanwhile, myself,
  (can|could|shall i|should i|to) keep (holding|waiting|trying), (like|prefer|rather|want) (|to) (hold|wait|keep), extension,
  another (go|try), (we|i) can (carry on|continue|sort|still), let me (help|try|see what),
  (can|could|please) (|also) (reach|contact|ring|phone) (them|him|her|us)
intro: >-
  this is, my name, i m (the|your|a|an|from|with), i am (the|your|a|an|from|with), speaking, ~ here, you ve reached, you have reached,
  you re (through to|speaking|with), welcome to, it s ~ (from|in|with|at)
voicemail: >-
  voicemail, voice mail, mailbox, (leave|record) (|us|me) (a|your) (|brief|short|detailed) (message|name), (after|at) the (tone|beep),
  (voice|automated|automatic) (messaging|message) system, (no one|nobody|not|t) (is|) available to,
  (can t|cannot|unable to) (take|answer|come to|get to) (your call|the phone), answering machine, your call has been forwarded
again: again, repeat*, second time, (once|one) more, start over, all over
asks_details: >-
  (what|what s|who|can i|could i|may i|can you|could you|i need|i ll need|please) (|~|~ ~|~ ~ ~) (your|the) (|~) (name|number|account|date|address|email|reference|postcode|zip|id|reason|problem|issue|details),
  calling about, how (can|may) i help, what can i do, what s (this|it) (about|regarding), who (am i|is this|s calling), (tell|remind) me,
  what (happened|brings|seems)
filler: >-
  about, actually, again, also, alright, anything, been, before, being, call, calling, could, does, doing, from, going, good, great, have,
  hello, help, here, into, just, know, like, maybe, mean, more, much, need, okay, only, please, really, right, said, should, some,
  something, sorry, speak, still, sure, talk, tell, than, thank*, that, their, them, then, there, these, they, thing*, think, this, those,
  very, want*, well, were, what, when, where, which, will, with, would, yeah, your, number, name, morning, afternoon, person, someone,
  perfect, fine, i, m, am, can, you, to, a, do, it, able, now, s
stuck: >-
  (t|not) (|quite|really) (understand*|catch|get that|sure|know|find|help*|able|work*|listening|what i), unable to, rephrase,
  say that again, still (not|no|isn|doesn|can|broken|wrong), no idea
hello: >-
  hello, hallo, (anyone|anybody|someone|somebody|you) (|still) (there|on the line|here), (can|do) you hear, (can t|cannot|don t) hear,
  (cut off|disconnected), still (waiting|here|holding), nobody, no one
present: >-
  (i|ve) (have|got) (~|~ ~|~ ~ ~) (on the line|here|with us|with me), go ahead, (leave|let) you (two|both), you two,
  (drop|dropping|sign|signing|hop|jump) off, good hands, all yours, i ll (leave|let) (you|them), meet
vague: >-
  (transfer|handoff|handover) (is|was|has|s|complete*|done|successful|succeeded|went|worked), (completed|made|done) the transfer,
  (re|are|you|now|be|been|all|successfully) connected, (switched|moved|switching|moving|taking|getting|got) you, joined, now with,
  taken over, (you re|you are) through, (you re|you are) in the
past: yesterday, last (week|month|time|night|year), earlier today, previously, (previous|last) call, ago
call: call, calls, line, lines, phones, hold
welcome: (thanks|thank you) for calling, welcome, good (morning|afternoon|evening), hello, hi
notice: >-
  (stay on the line|hold|hold on|hold the line|stand by) for (the|a|an|our|my), next voice, (ll|will) be (speaking|talking) (with|to),
  back to the (main|front|reception|start), here (she|he|they) (is|are), (that s|this is) one for, (coming|come) on the line,
  be (right|) with you (shortly|in a), from here on, while i (ring|call|dial|fetch|reach)
regret: >-
  sorry, unfortunately, apolog*, afraid, regrettably, sadly, (looks|seems|appears) (like|that|as), it (seems|appears), hmm, seem*, appear*,
  must (|all) be
parting: goodbye, bye, (thanks|thank you) for calling, have a (good|great|nice|lovely), anything else
office: >-
  office*, centre, center, branch, switchboard, it s, right now, at the moment, today, tonight,
  we (re|are|close*|open*|don t|do not|have no|only)
hours: >-
  weekday*, weekend*, monday*, (saturday|sunday)s, (business|office|opening|working) hours, only, overnight,
  (from|until|till|before|after) (~ ~|~) (am|pm|a m|p m|o clock), in the morning, at this (hour|time)
told: >-
  already (told|gave|said|explained|given|provided|went|been through), (just|ve) (told|gave|explained|given),
  (as|like) i (said|told|explained|mentioned), (have|need) to (repeat|say it again|go through it|go through this|go through all),
  (gave|told|explained) (that|this|it|all that|all this) to
deflect: >-
  no need (for|to), (don t|do not|won t) need (a|an|to), just (as well|like a),
  (same as|as well as|faster than|instead of|rather than) (a|an),
  (you d|you would|you) (like|want|prefer) (|to speak to|to talk to|to speak with|to talk with) (a|an|someone|somebody)
