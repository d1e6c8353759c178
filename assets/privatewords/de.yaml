# The German vocabulary of redaction. en.yaml explains each list.
language: de

card: (kredit|debit|bank|ec |giro|)karte, (kredit|)karten(| )nummer, nummer (der|ihrer|meiner) (karte|kreditkarte), sechzehnstellig*
expiry: ablaufdatum, gultig bis, gultigkeit*, lauft ~ ab
security_code: >
  (pruf|kartenpruf)(nummer|ziffer|ziffern|zahl|code), sicherheits(code|nummer), (ziffern|zahlen|nummer|code) auf der ruckseite (der karte|ihrer karte|), ruckseite, dreistellig*, drei ziffern,
  hinten (auf der karte|drauf), hinten (steht|stehen)
pin: >
  geheim(zahl|nummer|code), tan, (zugangs|tur|bestatigungs|einmal|freischalt|sms |alarm|verifizierungs)code, (vier|sechs)stellig*, (service|telefon|kunden)(| )pin, puk, zahlenkombination,
  schlussel(kasten|safe|box), zahlenschloss
password: >
  (kunden|)(passwort|kennwort), (losungs|code|geheim)wort, sicherheits(frage|antwort), madchenname(|n), geburtsname(|n), (erstes|ersten) haustier(|s|es), (benutzer|nutzer)name(|n), geburts(ort|stadt), wlan schlussel,
  (melde|logge) mich mit, (passwort|kennwort) (auf|zu)
password_verbs: habe hatte nehme benutze verwende
national_id: >
  (personal|)ausweis(|nummer), (reise|)pass(| )nummer, reisepass, steuer(nummer| id|identifikationsnummer), (sozial|renten)versicherungsnummer, identifikationsnummer, fuhrerschein(|nummer), ahv nummer
account: >
  (konto|kunden|mitglieds|vertrags|versicherten|versicherungs|versicherungsschein|policen|patienten|personal|zahler|matrikel|krankenversicherten|depot|abo|teilnehmer)(| )nummer, konto, kundenkonto, bankverbindung, bankleitzahl, blz, bic,
  (versicherten|kunden|gesundheits)karte, letzten (vier|4) (ziffern|stellen|), (endet|endend) (auf|mit), endziffern, endung, kennzeichen, nummernschild, kennung, versichert (bin ich|) unter
phone: >
  (telefon|handy|mobil|mobilfunk|ruf|ruckruf|festnetz|fax)(| )nummer, telefon, handy, festnetz, (meine|ihre|seine|deine|welche|welcher|neue) nummer, (erreichen|erreichbar|zuruckrufen|anrufen) (sie mich|mich|sie|) unter, (mich|sie) unter, vorwahl, durchwahl
email: (e |e|)mail(| )adresse, mail
address: >
  (liefer|rechnungs|wohn|post|)(adresse|anschrift), postleitzahl, plz, hausnummer, wohnort, wo wohnen sie, wohin (soll|sollen|durfen|darf), welche(|r) strasse, strasse und hausnummer
birth_date: geburts(datum|tag|jahr), geboren, geb, jahrgang, bin baujahr
name: >
  (vor|nach|familien|zu|)name(|n), wie (heissen sie|heisst du|heisst er|heisst sie|heisst ihr|heisst ihre), mit wem (spreche|rede|habe), wer (spricht|ist da|ist am apparat), (auf|unter) welche(n|m) namen, fur wen, (konto|karten|vertrags)inhaber(|in),
  wie heiss(t|en)
number: nummer, ziffern, nr
harmless: >
  (bestell|auftrags|buchungs|reservierungs|rechnungs|sendungs|vorgangs|ticket|flug|zimmer|artikel|serien|referenz|bestatigungs|zug)nummer, (fehler|gutschein|rabatt|buchungs)code, bestellung, rechnung, flug, zimmer, tisch, gleis, linie, zug, ice,
  modell, grosse, kontostand, zahlerstand, kilometerstand, preis, betrag, kostet, termin, seit, (firmen|produkt)name, name (der|des) (firma|produkts|medikaments|hotels|apotheke), wie (viel|viele)
spelling: buchstabier*, schreibt (man|sich), geschrieben
who: wer, wen, wem, wessen
where: wo, wohin
again: wiederhol*, noch (einmal|mal), nochmal, nicht verstanden, weiter, ich hore, der rest
is: ist, lautet, lauten, sind, war, ware, heisst, (ist|lautet) (die|der|das)

plain: >
  ab aber alle allein alles als also am an andere auch auf aus bald bei beim bereits bin bis bist bitte brauche brauchen da dabei dafur damit dank danke dann daran darf dass davon dazu denn deshalb dienstag doch donnerstag dort durch eben eigentlich
  einfach einmal entschuldigung erst etwa etwas falsch freitag fur ganz gar geben geht gehen genau gerade gern gerne gestern gibt glaube gleich gross gut gute guten habe haben hallo hast hat hatte hatten helfen heute hier ihnen im immer in ins ist ja jetzt
  kann kannst kein keine keinen klar klein kommen kommt konnen konnte konnten korrekt kurz lassen lautet leid leider lieber machen mal mehr mit mittwoch mochte mochten moment montag morgen abend muss mussen nach naturlich nein neu neue neuen nicht nichts nie noch nun nur
  ob oder ohne prima richtig rufe sagen sagte samstag schon sehr seit selbst sicher sind so sofort soll sollen sonntag sonst spater spreche sprechen spricht stimmt super tag tschuss tut uber um und unter vergessen viel viele vielen vielleicht vom von vor wann war ware warum was
  wegen weil weiss welche welcher wenn wer werde werden wie wieder wiederhoren will wird wirklich wo wollen wollte wunderbar wurde zu zum zur zuruck zusammen zwischen neben gegenuber hinter
ordinary: >
  abteilung arbeit assistent assistentin berater buchhaltung dringend empfang fertig frage gesperrt hause hilfe kaputt krank kunde kundin kundendienst kundenservice mensch mieter mitarbeiter mitarbeiterin moglich nachricht ordnung
  patient patientin problem techniker unterwegs wichtig zufrieden
articles: der die das den dem des ein eine einen einem einer eines mein meine meinen meinem meiner ihr ihre ihren ihrem ihrer ihres sein seine dein deine unser unsere diese dieser dieses diesen
pronouns: ich du er sie es wir mich mir dich dir ihn ihm uns sich man
fillers: ah, ahm, oh, also, dann, und dann, moment, entschuldigung, genau, gefolgt von, alles klein, alles zusammen, zusammengeschrieben
corrections: nein nee nicht entschuldigung quatsch sondern meine falsch ende hinten letzte
words: >
  lange abbuchen abholen absagen abschluss achtung aktuell alt anbieter andern anfang anfrage angabe angebot angst ankunft anlage anliegen anmelden anruf anrufen anschluss antrag antwort anzahl apotheke apparat arbeiten arzt arztin auftrag auge augenblick auskunft auto
  bahn bahnhof bank batterie bauch baum bedarf beginn bein beispiel beitrag bekommen beleg benotigen bereich berg bericht bescheid beschwerde besser bestatigen bestellen besuch bett bezahlen bild bildschirm bleiben blau blume blut braun brief bringen brot buch buchen buro
  chef computer dame daten datum dauer defekt denken deutsch dienst ding doppelt dorf drucker durfen ecke einfahrt eingang einzel eltern ende ergebnis erhalten erinnern erklaren ersatz essen fahren fahrer fahrt fahrzeug fall familie farbe fehlen fehler feier feld fenster fieber
  filiale finden firma fisch flasche fleisch folge form formular foto frei freuen fruh fruhstuck funktionieren garantie garten gast gebuhr gefallen geld gepack gerat geschaft geschenk gesprach gesund glas gluck grun grund gruppe gutschein halb hals halten hand haus heizung herz
  hinweis hoch hoffen holen horen hund idee information internet jahr jung kaffee kalt karte kase kasse katze kauf kaufen kennen kind klasse koffer konig kontakt kontrolle kopf kosten kraft kredit kuche kuhlschrank kundigen kurs laden lager land lang laufen laut leben leistung leitung
  lesen leute licht liefern liegen link liste losung luft mangel markt maschine medikament meinen melden menge miete milch mittag mittel monat motor mull nachmittag nachste nacht nehmen nennen netz notfall notieren offen offnen ort paket papier parken passen pause
  person pizza plan platz post praxis produkt prufen punkt rabatt rad rate raum recht reden regel reifen reise reparatur reservieren rezept rot rucken ruckruf ruhe sache salat schaden schauen schein schicken schlecht schloss schlussel schmerz schnell schreiben schule schwarz schwer
  sehen seite senden service sommer sonne sorge spat speise sprache stadt stand stehen stein stelle stellen steuer storung strom stuck stunde suchen system tarif tasche team technik teil teuer tier tochter transport treffen tur uberweisen uhr umzug unfall unterlagen urlaub
  verbinden verkauf verloren versand verschieben verstehen versuchen vertrag vertrieb vogel voll vormittag vorsorge wagen wahl wald wand ware warm warten wasche wasser wechsel wein welt werk werkstatt wert wetter winter wissen woche wohnen wohnung wort wunsch zahl zahlen zahn zeit zentrale ziel zimmer zugang zustand
  rentner rentnerin student studentin mitglied inhaber fan gott gruss viertel
inflections: e en er es em n s t st te ten et est
word_endings: ung ungen heit keit schaft lich liche lichen isch ische tion tionen ieren iert ierte nummer chen bar
capital_nouns: yes

numbers: >
  0 null, 1 eins ein, 2 zwei zwo, 3 drei, 4 vier, 5 funf fuenf, 6 sechs, 7 sieben, 8 acht, 9 neun, 10 zehn, 11 elf, 12 zwolf zwoelf, 13 dreizehn, 14 vierzehn, 15 funfzehn, 16 sechzehn, 17 siebzehn,
  18 achtzehn, 19 neunzehn, 20 zwanzig, 30 dreissig, 40 vierzig, 50 funfzig, 60 sechzig, 70 siebzig, 80 achtzig, 90 neunzig, 100 hundert, 1000 tausend, 1000000 million millionen
ordinals: 1 erste ersten erster, 3 dritte dritten dritter, 7 siebte siebten siebter, 8 achte achten achter
months: 1 januar janner, 2 februar, 3 marz maerz, 4 april, 5 mai, 6 juni juno, 7 juli julei, 8 august, 9 september, 10 oktober, 11 november, 12 dezember
ordinal_endings: te ten ter tes ste sten ster
compound_links: und
date_links: im, des
feasts: heiligabend, heiligen abend, weihnachten, (ersten|zweiten) weihnachts(feier|)tag, silvester, neujahr, valentinstag, nikolaustag
number_and: und
twice: doppel, zweimal (die|)
thrice: dreimal (die|)
loose_numbers: ein
joiners: (binde|unter|schrag|)strich, minus, punkt, leerzeichen, stern(|chen), raute, (ausrufe|frage)zeichen, gross(es|), klein(es|), plus
letters: anton, berta, casar, dora, emil, friedrich, gustav, heinrich, ida, julius, kaufmann, ludwig, martha, nordpol, otto, paula, quelle, richard, samuel, siegfried, theodor, ulrich, viktor, wilhelm, xanthippe, ypsilon, zacharias, zeppelin, eszett
as_in: wie (in|)
units: >
  prozent, minute(|n), stunde(|n), sekunden, tag(|e|en), werktage(|n), woche(|n), monat(|e|en), jahr(|e|en), nacht(|e), personen, leute, erwachsene, kinder, stuck, karten, tabletten, punkte, kilo*, (quadrat|zenti|)meter, (milli|)gramm,
  liter, grad, gigabyte, mbit, ziffern, stellen, (pro|im) (monat|jahr|tag|nacht)
clock: uhr
currencies: euro, cent, franken

mail_at: at, att, klammeraffe
mail_dot: punkt
mail_hosts: t online, posteo, freenet, web punkt de

streets: strasse, str, weg, platz, allee, gasse, ring, damm, ufer, chaussee, steig, pfad, landstrasse
street_endings: strasse str weg platz allee gasse ring damm ufer chaussee steig pfad graben markt stieg kamp
dwellings: postfach, wohnung nummer, wohnungsnummer
dwelling_parts: stock, etage, obergeschoss, erdgeschoss, hinterhaus, wohnung, links, rechts
landmarks: neben gegenuber
lives_at: >
  (wohne|wohnen|wohnt|wohnhaft|lebe) (jetzt|) (in|im|am|an|auf), (umgezogen|gezogen|ziehe|liefern|schicken) (sie|) (es|das|) (bitte|) (in|nach|an),
  (wohne|wohnen|wohnt) (wir|ich|) (jetzt|nun|inzwischen|seitdem|), (geht|soll) (das|es|) (an|nach)
own_address: (sie finden uns|wir sind|wir befinden uns), unsere (adresse|filiale|praxis|werkstatt), (filiale|praxis|werkstatt) (ist|liegt|befindet|in), nachste filiale
place_links: in, im, am, an, bei, nach, aus, um, hinter, zum, zur

name_is: (ich|er|sie) heiss(e|t), heisse, (|vor|nach|familien)name (ist|lautet|war), (auf|unter) (den|dem) namen, namens, mein name
titles: herr, herrn, frau, doktor, professor, familie
name_intros: >
  (spreche|sprechen|rede) (ich|sie|) mit, im auftrag von, hallo, danke, vielen dank, tschuss, auf wiederhoren, guten (tag|morgen|abend), gruss gott, servus, moin, verbinde sie mit, (fragen sie|frage) nach, sind sie,
  (termin|reservierung|nachricht|rezept|tisch|bestellung) (ist|) (fur|bei|auf), (lauft|reserviert|gebucht) auf, es geht um
self_intros: hier (ist|spricht|), ich bin (der|die|), am apparat ist, sie sprechen mit, hier (ist|spricht) (der|die)
relatives: >
  (ehe|)mann, ehefrau, partner(|in), sohn, tochter, mutter, vater, mama, papa, bruder, schwester, freund(|in), nachbar(|n|in), tante, onkel, cousin(|e), neffe(|n), nichte, oma, opa, enkel(|in), schwieger*, schwager(|in),
  kolleg(e|en|in), chef(|in), vermieter(|in), anwalt(|in), mitbewohner(|in), lebensgefahrt*, enkel(sohn|tochter), hausmeister(|in), verlobte(|r), betreuer(|in), azubi
name_hints: fur, mit, an, von, bei, und, ja, nein, gut, gerne, alles klar
name_after: hier, am apparat, am telefon, (ist|) mein name, gesprochen, telefoniert, geredet, bescheid
person_verbs: hat, sagte, sagt, meinte, mochte, braucht, wohnt, kommt, ist mein(|e), holt, bringt, ruft, wird, macht
particles: von, van, zu, der, den
businesses: >
  bank, sparkasse, klinik, praxis, zahnarztpraxis, krankenhaus, apotheke, versicherung, hotel, restaurant, gasthof, autohaus, werkstatt, gmbh, ag, stadtwerke, reisen, reiseburo, backerei, firma, hausverwaltung, kanzlei, zentrum
business_intros: willkommen (bei|beim|im|in der), (anruf|anrufen) bei, assistent(|in) (von|der|des)
places: deutschland osterreich schweiz hamburg munchen koln frankfurt stuttgart dusseldorf leipzig dresden hannover bremen nurnberg wien zurich bayern telekom lufthansa dhl aok volkswagen bmw opel siemens miele weihnachten ostern

health: >
  diabet*, krebs, tumor, chemo*, asthma, schwanger*, fehlgeburt, depression(|en), angststorung, demenz, epilep*, herzinfarkt, schlaganfall, bluthochdruck, migrane, infektion, krankheit, erkrankung, diagnos*, symptom*,
  (rucken|kopf|bauch|zahn|)schmerzen, fieber, verletzung, operation, biopsie, mrt, dialyse, (psycho|)therapie, psychiat*, sucht, allergi*, behinderung, medikament(|e), milligramm
legal: klage, anzeige, scheidung, sorgerecht, verhaftet, verurteil*, vorstrafe(|n), bewahrung, gericht(|stermin), gefangnis, asyl*, abschiebung, raumung*, unterhalt
money: gehalt, lohn, einkommen, schulden, (privat|)insolvenz, pfandung, dispo, schufa, hypothek, rente, erbschaft, arbeitslos*, burgergeld
