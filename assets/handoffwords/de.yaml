# Phrases by their role, separated by commas. docs/handoffs.md explains each role and the patterns.
transfer: >-
  verbind(e|en) (|ich|wir) (sie|dich),
  (sie|dich) (|~|~ ~|~ ~ ~|~ ~ ~ ~|~ ~ ~ ~ ~|~ ~ ~ ~ ~ ~) (verbinden|verbinde|weiterleiten|weiterleite|ubergeben|weitergeben|weiterreichen|zuruckgeben|umleiten),
  ich verbinde, durchstell*, durchzustellen, weiterverbind*, weiterzuleiten, zu verbinden,
  (stelle|stell|leite|gebe|geb|reiche|schalte) (|ich) (sie|dich|ihren anruf|das gesprach) (|~|~ ~|~ ~ ~|~ ~ ~ ~|~ ~ ~ ~ ~|~ ~ ~ ~ ~ ~|~ ~ ~ ~ ~ ~ ~) (durch|weiter|zuruck|um|ab|ruber),
  ubergebe, (gebe|geb) (|~) (zuruck|ab|weiter) an, (anruf|gesprach) (|~|~ ~|~ ~ ~) (weiterleiten|ubergeben),
  (die|der) (weiterleitung|ubergabe), ubernimmt, ubernehmen, (anrufe|gesprache) (|~) (weiterleiten|verbinden), weiterleitungen
underway: >-
  (sie werden|du wirst|anruf wird) (|jetzt|nun|gerade) (|~|~ ~|~ ~ ~) (verbunden|weitergeleitet|durchgestellt),
  verbinde (sie|dich) (jetzt|gerade|nun)
done: >-
  (habe|hab|haben) (|ich) (sie|dich|ihren anruf|das gesprach) (|~|~ ~|~ ~ ~|~ ~ ~ ~|~ ~ ~ ~ ~|~ ~ ~ ~ ~ ~) (verbunden|weitergeleitet|durchgestellt|ubergeben|weiterverbunden|weitergegeben),
  (sie sind|du bist|sind sie|sie wurden|anruf wurde|anruf ist|gesprach wurde) (|~|~ ~|~ ~ ~|~ ~ ~ ~|~ ~ ~ ~ ~|~ ~ ~ ~ ~ ~) (verbunden|weitergeleitet|durchgestellt|ubergeben|weiterverbunden),
  (weiterleitung|ubergabe) (|ist|war|wurde|hat) (erfolgreich|abgeschlossen|erfolgt|geklappt), sie sprechen (jetzt|nun) mit,
  ist (jetzt|nun) (in der leitung|am apparat|dran), ist (|jetzt|nun) (dazugekommen|zugeschaltet),
  (habe|hab) (den anruf|ihr gesprach) (|~|~ ~|~ ~ ~|~ ~ ~ ~) (weitergeleitet|durchgestellt|ubergeben)
reach: >-
  hol*, such*, ruf*, erreich*, kontakt*, sprech*, spricht, helf*, hilft, weiterhelf*, kummer*, moment, augenblick, bleiben sie, dranbleiben,
  wart*, verbind*, weiter*, zuruck, dazu*, hinzu*, versuch*, betreu*
party: >-
  kolleg*, team*, abteilung*, fachabteilung, spezialist*, expert*, assistent*, agent*, berater*, kundenberater*, mitarbeiter*,
  sachbearbeiter*, vorgesetzt*, mensch*, person*, jemand*, niemand*, empfang, zentrale, techniker*, support, buchhaltung, vertrieb,
  kundenservice, kundendienst, alle
person: >-
  mensch*, (echte*|richtige*|reale*|lebende*) person, (eine|einer) person, mitarbeiter*, berater*, kundenberater*, sachbearbeiter*, agent*,
  vorgesetzt*, chef*, teamleiter*, kundenservice, kundendienst, operator, fleisch und blut, inhaber*, geschaftsfuhrer*
someone: jemand*, kolleg*, spezialist*, techniker*, (der|die|ihrer) (|~) abteilung, empfang, zentrale, (das|unser) team
talk: >-
  sprechen, reden, telefonieren, (verbinden|stellen|geben|leiten) sie (mich|mir), verbinde mich,
  mich (|~|~ ~|~ ~ ~|~ ~ ~ ~) (verbinden|durchstellen|weiterleiten), verbunden werden, (ans|am) telefon,
  mich (~ ~ ~ ~ ~|~ ~ ~ ~ ~ ~) (verbinden|durchstellen|weiterleiten), durchstellen, weiterverbinden, verbinden, weiterleiten
want: will, mochte, brauche, hatte gern*, lieber, verlange, gib mir, holen sie, gibt es, ist (da|dort) (|auch|denn)
transfer_me: >-
  stellen sie mich (|bitte) durch, verbinden sie mich, leiten sie mich (|bitte) weiter,
  mich (|bitte) (durchstellen|weiterleiten|weiterverbinden), (mitarbeiter|berater|mensch) bitte
machine: roboter*, maschine*, bot, computer*, automat*, ki, band, virtuell*, digitale*
not_request: >-
  (sind sie|bist du) (ein|eine|echt), spreche ich, rede ich, gesprochen, geredet, gestern, letzte* (woche|monat|mal), (gesagt|versprochen),
  mein* (|~) (chef*|vorgesetzt*|berater*|kolleg*|mitarbeiter*), (mochten|wollen) sie, vorbeikomm*, reparier*, fur eine person, danke fur,
  (fur|noch) eine (|weitere) person, muss (|ich) (erst|zuerst)
withdraw: vergessen sie es, vergiss es, egal, schon gut, nicht notig
please: bitte, ein, einen, einem, eine, sofort, jetzt, nein, ja, echten, echter, zum, mit
negation: nicht, kein*, nie, niemand*, unmoglich, fehlgeschlagen, ohne
harmless: >-
  kein problem, keine sorge, legen sie (|bitte) nicht auf, nicht auflegen, wenn moglich, ob ich, nein nein,
  (entschuldig*|verzeih*) (|sie) (|bitte) (die|das) warte*
condition: wenn, falls, sobald, bevor, nachdem, sofern, ob, wahrend
break: aber, weil, denn, und, deshalb, daher, also, sondern, jedoch, damit
goods: >-
  geld, euro, betrag, guthaben, uberweisung, sparkonto, wlan, internet, netz, netzwerk, router, bluetooth, gerat, empfanger,
  per (mail|e mail|sms), (das|den|die) (dokument|link|formular|rechnung), tarif, app
reason: >-
  weil, wegen, aufgrund, da (unser*|die|das|der|alle|wir|ich|gerade), geschlossen, ausserhalb (der|unserer),
  nicht (|mehr|~) (erreichbar|verfugbar|besetzt|da|im haus|im buro), besetzt, belegt, ausgelastet, im gesprach, feierabend, niemand*,
  kein* (mitarbeiter*|berater*|antwort|kolleg*), keiner, nicht (erreich*|geklappt|funktioniert|abgenommen|durchgekommen|zustande|ran|ab),
  fehlgeschlagen, technische* (problem*|storung|fehler), mailbox, (erst|wieder) (morgen|ab|am montag),
  (zuerst|zunachst|vorher) (muss|brauche), muss (|ich) (zuerst|zunachst|vorher), (komme|kam) (|~) nicht durch, feiertag,
  (besprechung|meeting|mittagspause), anderen (gesprach*|anruf*), ihre identitat
callback: >-
  ruckruf*, zuruckruf*, zuruckzurufen, ruf* (|wir|ich) (sie|dich) (|~|~ ~|~ ~ ~) (zuruck|an), meld* (sich|uns|mich),
  (wir|ich|jemand) sie (|~|~ ~|~ ~ ~) (anrufen|kontaktieren)
case: >-
  ticket*, (vorgang|fall|anfrage|beschwerde) (|~|~ ~) (anleg*|eroffn*|erstell*|aufnehm*|angelegt),
  (lege|erstelle|eroffne) (|~|~ ~) (vorgang|fall)
message: nachricht, ausrichten, notier*
next_step: >-
  (noch einmal|nochmal|erneut|spater|morgen) (|~) (versuch*|probier*|anruf*), versuch* (|~|~ ~) (noch einmal|nochmal|erneut|spater), e mail,
  sms, stattdessen, in der zwischenzeit, inzwischen, selbst, durchwahl
intro: hier (ist|spricht), mein name, ich (bin|heisse), sie sprechen mit, am apparat, ~ hier, willkommen
voicemail: mailbox, anrufbeantworter, sprachbox, hinterlassen sie, nach dem (signalton|ton|piepton|piep), (teilnehmer|gesprachspartner) ist
again: schon wieder, noch (einmal|mal), nochmal*, wiederhol*
asks_details: >-
  (ihr|ihre|ihren|dein*) (name*|kundennummer|nummer|kontonummer|geburtsdatum|adresse|anliegen|vertragsnummer), worum geht, wie kann ich,
  was kann ich, mit wem spreche
filler: >-
  aber, alles, also, auch, bitte, danke, dann, dass, dank, diese*, doch, eine*, etwas, geht, genau, gerne, guten, habe*, hallo, hatte,
  ihnen, ihre*, jetzt, kann, konnen, mein*, mich, mochte, name, nicht, noch, nummer, oder, okay, schon, sehr, sind, sprechen, vielen, wegen,
  wenn, wieder, wurde, ich, sie, mit, einem
stuck: nicht (|ganz) (verstanden|finden|helfen|weiterhelfen), (verstehe*|funktioniert|geht|hilft) (|~) nicht, immer noch, anders formulieren
hello: hallo, ist (da|dort) (|noch) jemand, jemand (da|dran), horen sie mich, sind sie (|noch) (da|dran), hore nichts
present: in der leitung, am apparat, bitte sehr, (lasse|uberlasse) (sie|ihnen), guten handen, verabschiede mich, darf ich vorstellen
vague: (wieder|erneut) verbunden, online
past: gestern, letzte* (woche|monat|mal), vorhin
call: anruf*, leitung*, gesprach
welcome: guten (tag|morgen|abend), willkommen, hallo, danke fur ihren anruf
notice: ab (hier|jetzt) (macht|hilft|ubernimmt|kummert|betreut), (gleich|jetzt) mit ~ sprechen, sprechen (|sie) gleich mit
regret: leider, tut (|mir|uns) leid, entschuldig*, bedauer*, (es|dort|da) scheint, anscheinend, offenbar
parting: auf wiederhoren, tschuss, schonen tag, danke fur ihren anruf, sonst noch
office: buro*, wir (sind|haben), praxis, filiale, gerade, im moment, derzeit, heute
hours: werktag*, montag*, wochenende, (geschafts|offnungs|sprech)zeit*, nur
told: (schon|bereits|gerade|eben) (|~|~ ~) (gesagt|genannt|erklart|angegeben|gegeben), wie gesagt
deflect: brauchen keinen, nicht notig, genauso gut
