# Phrases by their role, separated by commas. docs/handoffs.md explains each role and the patterns.
transfer: >-
  (vous|te) (transfer*|redirig*|orient*|bascul*|connect*|renvo*|confi* a|repass*|reorient*),
  (vous|te) (passe|passer|passerai|passons|laisse avec|laisse entre|rends a),
  (met*|mis|mise|remet*) (|~|tout de suite) en (relation|contact|communication|ligne),
  (transfer*|redirig*|transmet*|bascul*) (votre|ton|l|cet) appel, (pass*|rend*|redonn*) la main, (prend*|pren*) (le relais|la suite),
  (etre|serez) (transfer*|redirig*), le transfert, (vous|te) dirig* vers, transferer (d|les|des) appel*,
  (vous|te) (envoie|envoyer) (vers|au|a|chez), vous y (connecte|transfere)
underway: >-
  (je|nous) (vous|te) (transfere|transferons|redirige), en train de (vous|te) (transferer|passer|mettre), transfert (|est) en cours,
  je transfere (votre|l) appel
done: >-
  (vous|t) (ai|avons) (|bien|deja) (transfer*|redirig*|bascul*|connect*|passe*|mis en|mise en),
  (ai|avons) (|bien|deja) (transfere|redirige|transmis|bascule) (votre|ton|l) appel,
  (viens|venons) de (vous|te) (transferer|mettre en|passer),
  (vous etes|tu es|vous voila|vous voici|avez ete|avez bien ete|appel a ete|appel a bien ete|appel est) (|maintenant|desormais|bien|a present|deja) (transfer*|connect*|redirig*|en ligne avec|en relation|en communication|mis en|mise en),
  transfert (|est|a ete|a bien ete|a) (effectue|termine|reussi|fait|abouti),
  vous (parlez|etes) (maintenant|desormais|a present) (a|avec|au), est (maintenant|desormais) en ligne, a rejoint (l appel|la conversation)
reach: >-
  cherch*, appel*, joindre, joins, contact*, parl*, aid*, occup*, repondre, patient*, instant, ne quittez, rest* en ligne, transfer*, pass*,
  prend*, pren*, continu*, poursuiv*, rejoin*, retour*, voici, fais venir
party: >-
  collegue*, equipe*, service*, specialiste*, expert*, assistant*, agent*, conseill*, representant*, operat*, superviseur*, responsable*,
  humain*, personne*, quelqu un, accueil, standard, technicien*, support, facturation, ils, elle, tous
person: >-
  humain*, (vraie|veritable) personne, personne (reelle|physique), une personne, agent, conseill*, representant*, operateur, operatrice,
  superviseur, responsable, directeur, employe*, service client*, quelqu un de (reel|vrai), chair et, (votre|ton) (chef|patron|superieur),
  gerant*, proprietaire
someone: quelqu un, collegue*, specialiste, technicien*, (le|au|votre) service, accueil, (l|notre) equipe
talk: >-
  (parler|discuter|echanger) (|directement|plutot) (a|avec|au), (passez|passe|mettez|transferez|basculez) moi,
  me (passer|passiez|mettre|transferer), (joindre|avoir), au (telephone|bout du fil), etre (mis|mise) en, qui parler,
  me (basculer|rediriger|diriger|connecter), s occupe de moi
want: veux, voudrais, souhaite*, aimerais, besoin, prefere*, exige, demande, donnez moi, il me faut, y a t il
transfer_me: >-
  transferez moi, me transferer, etre transfer*, personne a qui (parler|je), (conseiller|agent|operateur) (|est|est il) (disponible|libre),
  (conseiller|agent|operateur|humain) s il
machine: robot*, machine*, bot, ordinateur, repondeur, automate, virtuel*
not_request: >-
  (etes vous|vous etes|es tu|tu es) (un|une|humain*), je parle (a|bien), ai (|deja) (parle|eu), hier, (semaine|mois|fois) dernier*,
  derniere fois, m a (dit|promis), (mon|ma|mes) (|~) (agent|responsable|superviseur|directeur|collegue*), ressources humaines,
  (voulez|souhaitez|preferez) vous, pour (reparer|installer|une personne), merci (de|d|pour), (pour|ajouter) une (|autre) personne,
  (dois|faut) (|en) parler
withdraw: laissez tomber, laisse tomber, tant pis, pas la peine, oubliez
please: s, il, vous, te, plait, un, une, le, la, non, oui, maintenant, svp, vrai, etre, merci
negation: pas, jamais, aucun*, impossible, personne ne, personne n, ni, sans, echoue, n y (a|ait) (|plus) personne
harmless: >-
  ne (quittez|raccrochez|vous inquietez) pas, pas de (probleme|souci*), sans probleme, aucun (probleme|souci),
  si (possible|c est possible|je peux|vous le permettez), pas (a|avec|) (un|une) (robot|machine), non non, je vous rappelle que,
  (desole*|pardon|excus*) (pour|de) (l|cette) attente, hesitez pas
condition: si, quand, lorsque, des que, une fois, jusqu a ce, avant (de|que), apres, au cas, pendant que
break: mais, car, parce que, et, donc, alors, qui, puisque, cependant
goods: >-
  argent, fonds, euro*, solde, virement, epargne, montant, wifi, wi fi, internet, reseau, box, bluetooth, appareil, beneficiaire,
  (le|un|la|une) (document|lien|formulaire|facture), par (mail|e mail|courriel|sms), forfait, application
reason: >-
  parce qu*, car, en raison, a cause, puisque, ferme*, (en dehors|hors) des (heures|horaires), indisponible*,
  (pas|plus) (|~) (disponible*|joignable*|ouvert*), injoignable*, occupe*, sature*, absent*, deja en ligne, personne (ne|n),
  aucun* (conseill*|agent*|reponse|operat*|collegue), (repond*|decroch*) pas, pas (repondu|decroche|abouti|fonctionne|pu|reussi|de reponse),
  (arrive|parviens) pas, sans reponse, echoue, probleme technique, messagerie, (ouvre*|rouvre*|revien*) (demain|a|lundi),
  (dois|faut) d abord, (sont|est) parti*, deja en communication, (ouvre*|rouvre*) qu*, ferie, en reunion, autres appels,
  (depuis|sur) (cette ligne|ce numero), votre identite
callback: rappel*, recontact*, (vous|te) (contacter*|appeler*), revien* vers vous, reviendr* vers vous, vous appel*
case: (ouvr*|cre*|enregistr*) (un|une|votre) (dossier|demande|reclamation|incident), ticket*
message: (prend*|pren*|laiss*|transmet*|not*) (|lui|leur) (un|votre|le|vos) (message|coordonnees)
next_step: >-
  reessay*, retent*, essay* (a nouveau|de nouveau|plus tard), envo* (un|le) (mail|e mail|courriel|sms|lien), en attendant, a la place,
  moi meme, (numero|ligne) direct*
intro: je suis, je m appelle, mon nom, ici, a l appareil, c est ~ (du|de), bienvenue, vous etes (bien|au), j ecoute
voicemail: messagerie, repondeur, boite vocale, (laissez|laisser|enregistrez) (|moi|nous) (un|votre) message, apres le (bip|signal)
again: encore, repet*, a nouveau, recommenc*
asks_details: >-
  (votre|ton) (nom|numero|compte|date|adresse|reference), (motif|objet|raison) de, (comment|en quoi) puis je, que puis je, quel sujet,
  dites moi, de la part de qui
filler: >-
  accord, alors, appel*, aussi, avec, avez, beaucoup, bien, bonjour, cela, cette, comme, dans, donc, elle, encore, etre, faire, fait, mais,
  merci, numero, parfait, parler, personne, peux, plait, plus, pour, quoi, suis, sujet, tout, tres, veux, voila, votre, voudrais, vous, je,
  ne, un, a, de, d
stuck: pas (compris|trouve|ce que), (comprends|comprenez|trouve|marche|fonctionne|sais) (|toujours) pas, toujours pas, reformul*
hello: allo, il y a quelqu un, y a t il quelqu un, vous m entendez, vous etes (|toujours) la, entends rien, ca a coupe
present: (vous|te) presente, en ligne, allez y, je vous laisse, bonnes mains
vague: connect*
past: hier, (semaine|mois) dernier*, derniere fois, precedent*
call: appel, appels, ligne*
welcome: merci d avoir appele, bienvenue, bonjour, bonsoir
notice: a partir d ici, (allez|vas) (parler|etre) (a|avec|en ligne)
regret: desole*, malheureusement, navre*, regrett*, excus*, pardon, il semble, on dirait, helas
parting: au revoir, bonne (journee|soiree), merci de votre appel, autre chose
office: bureau*, nous sommes, agence, standard, actuellement, pour (le moment|l instant), aujourd hui
hours: lundi, week end, en semaine, horaires, uniquement, seulement, demain matin
told: >-
  deja (|tout) (dit|donne|explique|indique), viens de (|le|la|vous) (dire|donner|expliquer), comme je (|l|vous) (ai|disais),
  dois (|tout) repeter
deflect: pas besoin, aussi bien qu, (souhaitez|voulez) parler
