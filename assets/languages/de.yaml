# German. docs/settings.md explains every list.
auxiliaries: apart
participle: ^(\pL*ge\pL{3,}(t|en)|\pL{3,}iert)$

common: >-
  der, die, das, den, dem, des, ein, eine, einen, und, ist, sind, ich, sie, ihr, ihre, ihren, ihnen, wir, es, zu, zum,
  zur, für, mit, von, auf, am, um, im, in, an, nicht, kein, keine, ja, nein, danke, dank, vielen, bitte, hallo, guten,
  tag, sehr, aber, noch, kann, können, habe, haben, hat, wurde, wird, werde, möchte, möchten, alles, nichts, gut, jetzt,
  heute, morgen, termin, wiederhören, tschüss, moment, wann, auch, gerne, gern, herr, frau, helfen, uhr, mein, meine,
  meinen, mir, mich, was, wie, war, schon, dann, so, etwas, leider, schönen, soll, wenn, oder

numbers: >-
  0 null, 1 eins, 2 zwei zwo, 3 drei, 4 vier, 5 fünf, 6 sechs, 7 sieben, 8 acht, 9 neun, 10 zehn, 11 elf, 12 zwölf,
  13 dreizehn, 14 vierzehn, 15 fünfzehn, 16 sechzehn, 17 siebzehn, 18 achtzehn, 19 neunzehn, 20 zwanzig, 30 dreißig,
  40 vierzig, 50 fünfzig, 60 sechzig, 70 siebzig, 80 achtzig, 90 neunzig, 100 hundert, 1000 tausend

# Only the verbs that take no ge- are regular here.
endings:
  en: {plain: (en|e), done: t}
  ten: {plain: (ten|te), done: tet}
  den: {plain: (den|de), done: det}
  rn: {plain: (rn|re), done: rt}
  ln: {plain: ln, done: lt}

grammar:
  self: ich (habe|hab), (habe|hab) ich, habe, hab, ich habs
  we: wir haben, haben wir
  managed: ich konnte, konnte ich
  other: >-
    hat, haben, hast, hatte, hatten, von der (airline|fluggesellschaft|bank|praxis), vom (system|anbieter|händler|arzt)
  passive: wurde, wurden, worden
  stative: ist, sind, bist, steht, stehen
  pending: >-
    werde, werden, wird, wäre, kann, können, soll, sollte, sollen, muss, müssen, müsste, möchte, möchten, will, wollen,
    darf, lassen sie, sein, versuche, versucht, fast, bekommen, damit (ich|wir|sie|es|der|die|das)
  condition: wenn, sobald, falls, sofern, nachdem, bevor, ob, solange
  negation: nicht, nie, nichts, kein, keine, keinen, keiner, weder, ohne
  hearsay: >-
    (sagten|sagen|erwähnten), laut, ich (sehe|glaube|denke|verstehe|nehme an), sehe ich, anscheinend, offenbar, scheint,
    system zeigt, vielleicht, wohl, vermutlich, (richtig|recht) (verstehe|verstanden habe),
    ich rufe (sie|) an (weil|wegen|um), zur erinnerung, in (dem|diesem) fall
  earlier: >-
    gestern, vorgestern,
    (letzte*|vergangene*|vorige*) (woche|monat|jahr|mal|montag|dienstag|mittwoch|donnerstag|freitag),
    vor ~ (tagen|wochen|monaten|woche|monat), damals, ursprünglich
  habit: normalerweise, in der regel, immer, üblicherweise, meistens, jede*, automatisch, innerhalb, nur
  regret: leider, tut mir leid dass, bedauerlicherweise
  now: jetzt, nun, soeben, gerade, eben, erfolgreich, hiermit, ab sofort
  another: weitere*, zweite*, noch (ein|eine|einen|einmal|mal), nochmal, nochmals, erneut, auch, ebenfalls, zusätzlich
  asks: >-
    (soll|kann|darf) ich, (möchten|wollen|können|könnten|würden|brauchen) sie, welche*, wie, warum, wer, gibt es,
    sonst noch
  asks_when: >-
    wann, um wie viel uhr, welchem tag, wo (ist|bleibt), wie (lange|viel|läuft|funktioniert), warum, was passiert
  tag: richtig, oder, korrekt, stimmt das, nicht wahr
  join: und, aber, denn, weil, dass, sondern
  filler: >-
    bereits, schon, auch, ebenfalls, also, alles, gut, gerne, gern, ja, prima, perfekt, super, so, dann, sofort, direkt,
    fest, verbindlich, vorübergehend, ihnen, für sie, wie gewünscht, damit, somit
  determiner: der, die, das, den, dem, ein, eine, einen, diese*
  yours: ihr, ihre, ihren, ihrem, ihrer, dein*
  ours: unser*, mein*
  pronoun: es, das, sie, ihnen, ihn, er, alles, dich, dir, du, für sie
  preposition: für, auf, am, um, an, in, im, mit, von, vom, zu, zum, per, unter
  weekday: montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag
  when: >-
    heute, morgen, übermorgen, uhr, vormittag, nachmittag, abend, januar, februar, märz, april, mai, juni, juli, august,
    september, oktober, november, dezember
  neutral: kein problem, keine (sorge|ursache), ohne (probleme|kosten|aufpreis|gebühr*), kein thema
  taken: schon, bereits, aber

actions:
  book:
    verbs: >-
      buchen/gebucht, reservieren, vereinbaren, einplanen/eingeplant, vormerken/vorgemerkt, einbuchen/eingebucht,
      terminieren, einchecken/eingecheckt, buche/
    with_object: >-
      eintragen/eingetragen, planen/geplant, ansetzen/angesetzt, blocken/geblockt, festhalten/festgehalten,
      ausmachen/ausgemacht
    idioms: termin steht
  reschedule:
    verbs: >-
      verschieben/verschoben, verlegen, umbuchen/umgebucht, vorziehen/vorgezogen, vorverlegen, umlegen/umgelegt,
      verschiebe/
  cancel:
    verbs: >-
      stornieren, absagen/abgesagt, kündigen/gekündigt, kuendigen/, annullieren, widerrufen/widerrufen, abbestellen,
      canceln/gecancelt
    with_object: streichen/gestrichen, beenden, schließen/geschlossen, auflösen/aufgelöst
  send:
    verbs: >-
      senden/(gesendet|gesandt), sende/, schicken/geschickt, verschicken, versenden/(versendet|versandt),
      zusenden/(zugesendet|zugesandt), zuschicken/zugeschickt, mailen/gemailt,
      rausschicken/(rausgeschickt|losgeschickt|abgeschickt), übermitteln
    with_object: weiterleiten/weitergeleitet
    idioms: ist (jetzt|schon|soeben|) (raus|rausgegangen), (ist|sind) (~|~ ~|~ ~ ~|) (rausgegangen|herausgegangen)
  update:
    verbs: >-
      ändern/geändert, aendern/, aktualisieren, anpassen/angepasst, korrigieren, umstellen/umgestellt,
      wechseln/gewechselt, abändern/abgeändert, ändere/
    with_object: erhöhen, senken/gesenkt, reduzieren, ersetzen, setzen/gesetzt, tauschen/getauscht, hinterlegen
  add:
    verbs: >-
      hinzufügen/hinzugefügt, hinzufuegen/, anmelden/angemeldet, registrieren, eintragen/eingetragen,
      hinzubuchen/(hinzugebucht|dazugebucht), ergänzen
    with_object: setzen/gesetzt, aufnehmen/aufgenommen, anwenden/angewendet, einlösen/eingelöst
    idioms: (stehen|sind) (jetzt|nun|) auf der (liste|warteliste)
  remove:
    verbs: löschen/gelöscht, loeschen/, entfernen, abmelden/abgemeldet, austragen/ausgetragen, erlassen/erlassen
  pay:
    verbs: >-
      bezahlen, zahlen/gezahlt, abbuchen/abgebucht, belasten, einziehen/eingezogen, begleichen/beglichen,
      aufladen/aufgeladen
  refund:
    verbs: >-
      erstatten, zurückerstatten, rückerstatten, gutschreiben/gutgeschrieben, zurückbuchen/zurückgebucht,
      zurückzahlen/zurückgezahlt, zurücküberweisen/zurücküberwiesen
  transfer:
    verbs: überweisen/überwiesen, ueberweisen/, transferieren, umbuchen/umgebucht, übertragen/übertragen
  block:
    verbs: sperren/gesperrt, sperre/, blockieren, pausieren, einfrieren/eingefroren, aussetzen/ausgesetzt
  unblock:
    verbs: entsperren, reaktivieren, freigeben/freigegeben
  activate:
    verbs: aktivieren, freischalten/freigeschaltet, einschalten/eingeschaltet
  deactivate:
    verbs: deaktivieren, abschalten/abgeschaltet, ausschalten/ausgeschaltet
  record:
    verbs: >-
      speichern/gespeichert, anlegen/angelegt, erstellen, erfassen, einreichen/eingereicht, hinterlegen, protokollieren,
      melden/gemeldet
    with_object: >-
      notieren, vermerken, aufnehmen/aufgenommen, eröffnen, melden/gemeldet, eintragen/eingetragen, öffnen/geöffnet
  notify:
    verbs: benachrichtigen, informieren, verständigen, eskalieren, weitergeben/weitergegeben, /bescheid (gegeben|gesagt)
    with_object: weiterleiten/weitergeleitet
  reset:
    verbs: zurücksetzen/zurückgesetzt, zuruecksetzen/, /neu gestartet
  renew:
    verbs: verlängern, erneuern
  order:
    verbs: bestellen, nachbestellen, kaufen/gekauft
    with_object: anfordern/angefordert, beauftragen
    idioms: bestellung (ist|wurde) (jetzt|soeben|) aufgegeben
  make:
    verbs: >-
      auslösen/ausgelöst, aufgeben/aufgegeben, einleiten/eingeleitet, einrichten/eingerichtet, ausstellen/ausgestellt,
      anweisen/angewiesen, beantragen, genehmigen, anstoßen/angestoßen, anlegen/angelegt, erstellen, machen/gemacht,
      /in die wege geleitet, /in auftrag gegeben
  finish:
    verbs: >-
      erledigen, bestätigen, veranlassen, bearbeiten, verarbeiten, durchführen/durchgeführt, ausführen/ausgeführt,
      abschließen/abgeschlossen, vornehmen/vorgenommen, /gekümmert, /durchgegangen, verbuchen
    idioms: hat geklappt, war erfolgreich
  none:
    verbs: >-
      prüfen/geprüft, überprüfen, nachsehen/(nachgesehen|nachgeschaut|geschaut|gesehen), finden/gefunden,
      suchen/gesucht, hören/gehört, sagen/gesagt, fragen/gefragt, anrufen/angerufen, /ausgebucht, verifizieren,
      ablehnen/abgelehnt, /fehlgeschlagen, liefern/geliefert, zustellen/zugestellt, /aufgetreten, /geholfen,
      /gesprochen, /eingegangen, /angekommen, /vorgesehen, /funktioniert, /passiert, /gewesen, /gefreut,
      /(mich|sich|uns) gemeldet
  underway:
    idioms: unterwegs, auf dem weg

things:
  appointment: >-
    termin*, (arzt|zahnarzt|werkstatt|beratungs|service|kontroll|impf|friseur|techniker|besichtigungs|liefer)termin*,
    reservierung*, buchung*, tisch, zimmer, (doppel|einzel|hotel)zimmer, flug, besuch, sitzung, kurs, techniker, platz,
    fahrt, taxi, probefahrt, abholung, inspektion, besichtigung, abschleppwagen, fahrer, untersuchung, impfung, massage,
    behandlung, reparatur, installation, wagen, mietwagen, beratung, kontrolle, reinigung, handwerker
  callback: rückruf*, rueckruf
  order: bestellung*, auftrag, lieferung, paket, sendung, ersatz*, warenkorb, artikel
  prescription: rezept*, folgerezept, medikament*
  refund: erstattung, rückerstattung, gutschrift, rückzahlung
  payment: zahlung*, rechnung*, abbuchung, lastschrift, rate, abschlag*, beitrag, dauerauftrag
  transfer: überweisung, ueberweisung
  money: geld, betrag, euro, franken, guthaben, summe, gebühr*, sparkonto
  ticket: >-
    ticket, beschwerde, reklamation, fall, vorgang, anfrage, antrag, schaden*, störung*, meldung, retoure, rücksendung,
    anliegen, widerspruch
  note: notiz, vermerk, kommentar
  reading: zählerstand, zaehlerstand, zähler
  cancellation: stornierung, kündigung, absage, storno
  change: änderung*, umbuchung, adressänderung, umstellung
  enrolment: anmeldung, warteliste, registrierung
  hold: sperrung, kartensperre
  discount: rabatt, gutschein*
  message: >-
    nachricht, bestätigung*, (termin|buchungs|bestell)bestätigung, link, beleg, quittung, code, erinnerung, anleitung,
    kopie, formular, etikett, unterlagen, angebot
  account: konto, kundenkonto, profil, bankverbindung, iban, kunde, patient, liste, verteiler
  email: email, e mail, mail, (e mail|mail|email) adresse, mailadresse
  sms: sms, whatsapp
  post: brief, post
  phone: telefonnummer, rufnummer, handynummer, telefon, handy
  address: adresse, anschrift, (liefer|rechnungs)adresse
  password: passwort, kennwort, pin
  name: name, namen
  card: karte, (kredit|bank|ec|debit|giro)karte
  seat: sitzplatz, sitz
  bag: gepäck*, koffer
  limit: limit, (tages|karten|kredit)limit
  subscription: abo, abonnement, vertrag, tarif, mitgliedschaft, versicherung, option, anschluss, newsletter
  none: auf (den|ihren) namen, auf jeden fall
  identity: identität, verifizierung, geburtsdatum
  talk: frage*, anruf, gespräch, sprache, englisch, deutsch
  details: daten, kontaktdaten

dialogue:
  farewell: >-
    auf wiederhören, auf wiedersehen, wiederhören, wiedersehen, wiederschauen, wieder (hören|sehen) dann,
    auf wieder (hören|sehen), tschüss, tschüs, tschuess, tschüssi, tschö, tschau, schüss, ade, adieu, bis bald,
    bis dann, bis später, bis zum nächsten mal,
    (schönen|schönes|schöne|angenehmen) (tag|abend|wochenende|woche|feierabend|nachmittag), gute nacht,
    gute (fahrt|reise|besserung), machen sie es gut, (mach|machen sie) s gut, machs gut, alles gute, tschü*, tschö*,
    wiederhör*, ich (lege|leg) (jetzt|dann|nun|) auf, ich beende (das gespräch|den anruf|jetzt),
    (schönen|guten|angenehmen) (urlaub|aufenthalt|flug|resttag|sonntag), pfiat di, man hört sich, wir (sehen|hören) uns,
    ich wünsche ihnen (noch|) (einen|eine|ein) ~ ~, (passen sie|pass) auf (sich|dich) auf, bleiben sie gesund,
    frohe (feiertage|weihnachten|ostern), (kommen sie|komm) gut (nach hause|heim|an|durch ~ ~),
    (fahren sie|fahr) vorsichtig, gute (heimfahrt|heimreise|zeit|erholung|woche),
    viel (spaß|erfolg|glück|freude|vergnügen), (schönen|schöne|schönes) (restlichen|restliche|rest) ~,
    schöne (feiertage|ferien|zeit|grüße), guten rutsch, bis (demnächst|die tage|dahin dann),
    (es|) war mir (eine freude|ein vergnügen), (hat|es hat) mich gefreut, sie können (jetzt|nun|) auflegen,
    ich verabschiede mich, wiederluege, wiederschaun, baba, pfiat (eich|gott),
    (genießen sie|genieß) (den|das|ihren|ihre|ihr) ~, (will|möchte) ich (sie|) nicht (länger|weiter) (stören|aufhalten),
    (hören|sehen) wir uns (dann|), (schönen|schöne|schönes) rest*
  parting: >-
    servus, bis (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag), bis morgen, bis nächste woche,
    falsch verbunden, verwählt, bis (gleich|nachher|dahin|heute abend|übermorgen), entschuldigen sie die störung
  sign_off: >-
    (danke|dank) für (ihren|den) anruf, wir freuen uns auf,
    (danke|dank) (für ihre zeit|für ihr vertrauen|für das gespräch|für ihre bestellung),
    (melden sie sich|rufen sie) (gern|gerne|jederzeit) (jederzeit|) wieder, dass sie (angerufen|sich gemeldet) haben
  done: >-
    das (war|wär|wäre|ist) (s|es|alles) (schon|auch schon|dann|für heute|erst mal|),
    das (wars|wärs) (schon|dann|für heute|), das (war|wäre|ist) (dann|schon|erst mal|auch schon|soweit) alles,
    (sonst|weiter) nichts, nichts (weiter|mehr), keine (weiteren|) fragen (mehr|), mehr brauche ich nicht,
    ich brauche nichts (mehr|weiter), ich bin fertig, ich muss (los|auflegen),
    (wäre|ist) (das|alles|damit alles) (geklärt|erledigt),
    ich (melde mich|rufe) (später|wieder|nochmal) (wieder|nochmal|) (an|), hat sich erledigt,
    mehr (wollte|muss) ich nicht (wissen|), das reicht (mir|), mehr (wars|war s|war es|ist es|gibt es|habe ich) nicht,
    (das|so) weit (wars|alles), ich habe alles, (dann|jetzt) (weiß|weiss) ich bescheid,
    (dann|damit) (hätten|haben) wir (alles|s|es), (damit|mir) ist (mir|) (schon|) geholfen,
    alle fragen (sind|) (geklärt|beantwortet), rufen sie (mich|hier|) (bitte|) nicht (mehr|wieder) an,
    (das|) (wars|wärs) (auch|eigentlich) schon, ich muss (jetzt|dann|leider) (los|auflegen|weiter|schluss machen),
    wunschlos glücklich, nur das wollte ich wissen
  decline: >-
    (das|) (passt|reicht) (so|schon|), alles (gut|bestens), nichts, im moment nicht, ich glaube nicht, keine,
    (momentan|aktuell|derzeit|erstmal|erst mal|vorerst|heute|eigentlich|zurzeit|im augenblick) (nicht|nichts|nix), nix,
    passt, (alles|) (geklärt|erledigt), ich denke nicht, nicht dass ich wüsste, nicht nötig, keins,
    (machen wir|wir machen) (das|es|s) so, so machen wir (das|es|s), (verbleiben wir|wir verbleiben) so, (das|es) genügt
  "no": nein, nee, ne, nö
  "yes": ja, jawohl, genau, richtig, natürlich, korrekt, selbstverständlich, jo
  thanks: >-
    danke, dank, dankeschön, danke (schön|sehr|ihnen|auch|für die hilfe|für ihre hilfe),
    (vielen|herzlichen|besten|vielen lieben) dank (für ihre hilfe|)
  courtesy: >-
    gleichfalls, ebenfalls, ebenso, ihnen auch, gern geschehen, gerne, sehr gerne, bitte, dann, also, noch, und, super,
    prima, wunderbar, na, eigentlich, soweit, erstmal, ihnen, einen, herr, frau
  backchannel: aha, ach so, gut, alles klar, klar, in ordnung, verstehe, verstanden, stimmt, äh, ähm, perfekt
  greeting: >-
    hallo, guten (tag|morgen|abend), grüß gott, willkommen, wie kann ich, was kann ich, mein name ist,
    hier (ist|spricht), servus
  resume: >-
    warten sie, warte, moment noch, (noch eine|eine) (frage|sache) (noch|), eins noch, bevor (sie|ich|wir), übrigens,
    ach ja, fast vergessen, (ach|äh|oder|halt) doch, (nein|nee|ach|äh) moment,
    (hab|habe|hätte) (da|) (noch|) (eine|ne) (kurze|) frage, wo ich sie (gerade|schon),
    (fällt mir|mir fällt) (gerade|noch|), nicht auflegen
  offer: >-
    (sonst|) noch (etwas|was|irgendetwas), weitere (fragen|anliegen|wünsche), sonst noch, noch fragen,
    (noch|) (ein|) (weiteres|anderes) (anliegen|thema),
    noch (ein|einen|eine|andere|offene|irgendwelche) (anliegen|wunsch|wünsche|fragen),
    (anderweitig|weiter|sonst|noch|sonst wie|sonst irgendwie) behilflich, (etwas|was) (anderes|weiteres) (für sie|tun),
    darüber hinaus, noch (irgendwas|irgendwie|weiterhelfen|helfen)
  idle: >-
    sind sie noch (da|dran), hören sie mich, (einen|ein) (moment|augenblick), bleiben sie (bitte|) dran, bitte warten
  repeat: wiederhol*, noch (einmal|mal), nochmal, wie bitte, nicht (ganz|richtig|) (verstanden|gehört), langsamer
  neutral: das ist alles (richtig|korrekt|falsch|sehr|zu), bis (morgen|dann) (früh|um|muss|brauche)
  wants: aber, ich (brauche|möchte|will|hätte), (können|könnten) sie, immer noch
  wrap_up: >-
    (ist|war|wäre) das alles, (wäre|wär|war) (s|es) das, (sind|wären) (damit|) alle (ihre|) fragen (geklärt|beantwortet)

tools:
  lookup: >-
    abrufen, abfragen, suchen, suche, prüfen, pruefen, prüfe, pruefe, finden, finde, holen, hole, anzeigen, zeige,
    lesen, laden, berechnen, auflisten, verifizieren, ermitteln, nachschlagen
  lookup_noun: >-
    kontostand, verlauf, auskunft, abfrage, suche, öffnungszeiten, sendungsverfolgung, bestellstatus, nächste*,
    naechste*, aktuelle*
  prospect: verfügbar*, verfuegbar*, frei, freie, preis*
  control: auflegen, (anruf|gespräch|gespraech) beenden
  handoff: weiterleiten, verbinden, durchstellen, weiterleitung
  manage: verwalten
  and: und, oder

results:
  error: >-
    fehler*, fehlgeschlagen, (server|system|verbindungs|datenbank)fehler, zeitüberschreitung, ausnahme,
    nicht erreichbar, dienst nicht verfügbar, nicht autorisiert
  refusal: >-
    abgelehnt, verweigert, ungültig*, nicht (möglich|verfügbar|gefunden|erlaubt|zulässig|mehr verfügbar|mehr frei),
    (konnte|kann) (~|~ ~|) nicht, bereits (vergeben|belegt), unzureichend*
  unfinished: bestätigung (erforderlich|ausstehend)
  unchanged: (existiert|besteht) bereits, bereits vorhanden
  success: erfolg, erfolgreich
  status_key: ergebnis, zustand
  message_key: meldung, nachricht, grund, antwort, ergebnis, daten
  neutral: kein, keine, keiner, (kein|keine|ohne) fehler, fehlerfrei
  achieved: bestätigt, erledigt

markup:
  code: (geschweifte|eckige|spitze) klammer (auf|zu), (öffnende|schließende) geschweifte, funktion (gleich|unterstrich)
  jargon: argumente, klammer (auf|zu), geschweifte klammer*, funktionsaufruf, werkzeugaufruf
  underscore: unterstrich
  equals: gleichheitszeichen, ist gleich
  symbol: doppelpunkt, anführungszeichen, komma, schrägstrich, klammer, kleiner als, größer als, funktion
  article: der, die, das, ein, eine, einem, einen, ihre, diese
  address: klammeraffe, punkt (de|com|at|ch), benutzername, passwort

accents:
  pending: würde, würden, könnte, könnten, hätte, hätten
