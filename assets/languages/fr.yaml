# French. docs/settings.md explains every list.
auxiliaries: before
participle: ^\pL{3,}ée?s?$

common: >-
  le, la, les, de, du, des, que, et, en, un, une, est, votre, vos, vous, je, j, pour, avec, ne, n, pas, se, me, mon, ma,
  au, à, il, c, ce, ça, d, l, qu, oui, non, merci, bonjour, très, mais, plus, peux, puis, ai, été, suis, sont, nous,
  avons, avez, tout, rien, bien, bon, bonne, journée, plaît, maintenant, demain, rendez, revoir, instant, voudrais,
  quand, aussi, accord, parfait, monsieur, madame, vais, aider, sur, dans, voilà, chose, autre, fait, heures, par, si,
  sera, on

numbers: >-
  0 zéro, 1 un une, 2 deux, 3 trois, 4 quatre, 5 cinq, 6 six, 7 sept, 8 huit, 9 neuf, 10 dix, 11 onze, 12 douze,
  13 treize, 14 quatorze, 15 quinze, 16 seize, 20 vingt vingts, 30 trente, 40 quarante, 50 cinquante, 60 soixante,
  70 septante, 80 huitante, 90 nonante, 100 cent cents, 1000 mille

endings:
  er: {plain: (er|ez|e), done: é(|e|s|es)}
  ir: {plain: (ir|issez), done: i(|e|s|es)}

grammar:
  self: j ai, je (vous|l|les|lui|leur|t|vous l|vous les|vous en|m en) (ai|suis)
  we: nous (vous|l|les|vous l|) avons, on (vous|l|) a
  managed: (je viens|nous venons) (juste|tout juste|) (de|d), (j ai|nous avons) (pu|réussi à)
  other: >-
    avez, as, a, ont, avait, aviez, avaient, avais,
    par (la|le|l) (compagnie|banque|système|fournisseur|client|vendeur|médecin|transporteur)
  passive: >-
    (a|ont|avez) (bien|déjà|donc|maintenant|également|aussi|correctement|) été, (vient|viennent) d être,
    (vient|viennent) (juste|tout juste|) de (vous|lui|leur) être, (vient|viennent) (juste|tout juste) d être
  stative: est, sont, êtes, es, vous voilà
  pending: >-
    vais, allons, va, vont, allez, sera, seront, serez, serait, peux, peut, pouvez, pouvons, puis je, pourrais,
    pourrait, pourra, voulez, veux, voudrais, souhaitez, dois, doit, devez, devrait, faut, laissez moi, permettez,
    en train, en cours, être, soit, soient, essaie, essayé, tenté, pour que, afin, presque, aura, aurai, aurez, aurait,
    reste à
  condition: >-
    si, s il, quand, lorsque, lorsqu, dès (que|qu), une fois, avant (de|que|d), après (que|avoir), tant que, au cas où,
    à condition
  negation: ne, n, pas, jamais, rien, aucun, aucune, ni, sans, impossible
  hearsay: >-
    (dites|dit|indiqué|mentionné) (que|qu), selon, d après, je (vois|constate|crois|pense|comprends|suppose),
    il (semble|semblerait), apparemment, (système|dossier) (indique|montre), peut être,
    si (j ai bien|je vous ai bien) (compris|entendu|suivi), si je (comprends|résume) (bien|),
    (je vous appelle|nous vous appelons) (car|parce|pour vous rappeler|pour vous informer|au sujet),
    je vous rappelle que, dans ce cas
  earlier: >-
    hier, (semaine|mois|an|année|lundi|mardi|mercredi|jeudi|vendredi) (dernier|dernière|passé*), la dernière fois,
    il y a ~ (jour*|semaine*|mois|an*), précédemment, initialement
  habit: >-
    normalement, généralement, en général, toujours, habituellement, chaque, automatiquement, uniquement,
    sous ~ (jours|heures), avant, la veille
  regret: (désolé|désolée|navré|navrée) (que|qu), malheureusement, je regrette, je crains, désolé, désolée
  now: maintenant, désormais, à l instant, à présent, avec succès, dès à présent
  another: autre, deuxième, second, seconde, à nouveau, de nouveau, aussi, également, encore, supplémentaire, renvoyer
  asks: >-
    est ce (que|qu), (voulez|souhaitez|pouvez|avez|êtes|pourriez|désirez) vous, (puis|dois) je, quel, quelle, quels,
    comment, pourquoi, autre chose, y a t il
  asks_when: quand (est|a), c est quand, (à|) quelle heure, quel jour, où (est|en est), comment, combien, pourquoi
  tag: n est ce pas, c est (bien|) ça, d accord, exact
  join: et, mais, donc, alors, car, parce que, puis
  filler: >-
    bien, déjà, aussi, également, tout, vous, le, la, les, l, lui, en, y, voilà, parfait, très bien, oui, bon,
    correctement, effectivement, temporairement, définitivement, immédiatement, entièrement, c, ça
  determiner: le, la, les, l, un, une, ce, cet, cette, ces
  yours: votre, vos, ton, ta, tes
  ours: notre, nos, mon, ma, mes
  pronoun: vous, c, ça, cela, tout, il, elle, ils, elles
  preposition: pour, à, au, aux, en, avec, de, du, d, par, sur, dans, chez
  weekday: lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
  when: >-
    aujourd hui, demain, matin, après midi, soir, midi, heure, heures, janvier, février, mars, avril, mai, juin,
    juillet, août, septembre, octobre, novembre, décembre, et demie
  relative: qui, que
  neutral: >-
    pas de (souci*|problème), aucun (souci|problème), ne vous inquiétez pas, sans (frais|problème|souci),
    s il (vous|te) plaît, de rien, n hésitez pas, rendez vous
  taken: déjà, mais, (a|ont) déjà été

actions:
  book:
    verbs: réserver, planifier, programmer, prendre/pris/ (votre|un|le|) rendez vous
    with_object: fixer, caler, bloquer, prendre/pris(|e), noter, inscrire/inscrit(|e|s|es), positionner
    idioms: vous ai (mis|mise|placé|placée) (le|à|au|pour|lundi|mardi|mercredi|jeudi|vendredi|samedi|demain)
  reschedule:
    verbs: reporter, déplacer, décaler, reprogrammer, replanifier, repousser
    with_object: avancer
  cancel:
    verbs: annuler, résilier
    with_object: clôturer, fermer, arrêter
  send:
    verbs: envoyer, renvoyer, expédier, /(fait) parvenir
    with_object: transmettre/transmis(|e|es), adresser, partager
  update:
    verbs: >-
      modifier, changer, corriger, actualiser, rectifier, ajuster, mettre/mis(|e|es) (~|~ ~|) à jour, maj/, surclasser,
      mettre/mis(|e|es) (~ ~ ~|~ ~ ~ ~) à jour
    with_object: augmenter, réduire/réduit(|e), remplacer, relever, prolonger, attribuer, passer
    idioms: (est|sont) (bien|maintenant|désormais|) à jour
  add:
    verbs: ajouter, rajouter, inscrire/inscrit(|e|s|es), abonner
    with_object: appliquer, mettre/mis(|e) sur
    idioms: êtes (bien|maintenant|désormais|) sur la liste
  remove:
    verbs: supprimer, retirer, effacer, enlever, désinscrire/désinscrit(|e|s|es), désabonner
  pay:
    verbs: payer, débiter, prélever, encaisser, facturer
    with_object: régler
  refund:
    verbs: rembourser, recréditer, créditer
  transfer:
    verbs: virer, transférer
    with_object: verser
  block:
    verbs: >-
      bloquer, geler, suspendre/suspendu(|e|s|es), verrouiller, (faire|mettre)/(fait|mis|mise) (en|) opposition,
      mettre/mis(|e) en pause
  unblock:
    verbs: débloquer, déverrouiller, réactiver
    with_object: rétablir
  activate:
    verbs: activer
  deactivate:
    verbs: désactiver
  record:
    verbs: enregistrer, créer, sauvegarder, consigner, soumettre/soumis(|e), signaler
    with_object: ouvrir/ouvert(|e), noter, déposer, déclarer, signaler, saisir, générer
  notify:
    verbs: prévenir/prévenu(|e|s|es), notifier, alerter, avertir, escalader
    with_object: informer, transmettre/transmis(|e|es), remonter
  reset:
    verbs: réinitialiser, redémarrer
  renew:
    verbs: renouveler
  order:
    verbs: commander, acheter
  make:
    verbs: >-
      passer, lancer, émettre/émis(|e), initier, déclencher, demander, appliquer, accepter, approuver, procéder, créer,
      enregistrer, mettre/mis(|e) en place, prendre/pris(|e) en compte
  finish:
    verbs: traiter, confirmer, valider, effectuer, réaliser, finaliser, faire/fait(|e|s), régler, /occupé(|e) de
  settle:
    verbs: /tout est (bon|en ordre), /c est (tout|) bon
  none:
    verbs: >-
      vérifier, consulter, chercher, trouver, retrouver, regarder, essayer, mentionner, appeler, expliquer, refuser,
      échouer, identifier, aider, /désolé(|e), livrer, /tout à fait, /en fait, tromper, rencontrer
  underway:
    idioms: est (parti|partie|en route), vient de partir

things:
  appointment: >-
    rendez vous, rdv, réservation*, créneau, visite, table, consultation, réunion, chambre, vol, séance, cours,
    technicien, intervention, place, taxi, course, séjour, dépanneuse, chauffeur, examen, essai, vaccin, massage, soin,
    réparation, installation, entretien, dîner, voiture, terrain, enlèvement
  callback: rappel
  order: commande*, achat, livraison, colis, remplacement, panier, article
  prescription: ordonnance*, médicament*
  refund: remboursement*, avoir de
  payment: paiement*, règlement, prélèvement, facture*, transaction, échéance, acompte
  transfer: virement*
  money: argent, fonds, euro*, dollar*, montant, somme, solde, épargne, livret, frais
  ticket: >-
    ticket, réclamation, dossier, demande, plainte, incident, sinistre, signalement, déclaration, litige, contestation,
    retour
  note: note, commentaire, remarque
  reading: relevé, compteur, index
  cancellation: annulation, résiliation
  change: modification*, changement*, mise à jour
  enrolment: inscription, liste d attente
  hold: opposition, blocage
  discount: réduction, remise, bon d achat, promo*, geste commercial
  message: >-
    message*, confirmation, lien, reçu, code, instructions, copie, formulaire, étiquette, document*, devis,
    récapitulatif, attestation, billet*
  account: compte, profil, fiche, contact, client, patient, liste
  email: email, e mail, mail, courriel, adresse (mail|e mail|email|électronique)
  sms: sms, texto, whatsapp
  post: courrier, lettre
  phone: téléphone, portable, mobile
  address: adresse
  password: mot de passe, code (pin|secret)
  name: nom, prénom
  card: carte*
  seat: siège*
  bag: bagage*, valise*
  limit: plafond, limite
  subscription: abonnement, forfait, contrat, option, ligne, assurance, offre, adhésion
  none: (au|à votre) nom, en cours, en compte
  identity: identité, vérification, date de naissance
  talk: question*, appel, langue, anglais, français, sujet
  details: coordonnées, informations

dialogue:
  farewell: >-
    au revoir, aurevoir, (o|oh|eau|a) revoir, orevoir, à bientôt, à plus tard, à la prochaine, adieu, bonne journée,
    bonne soirée, bonne nuit, bonne continuation, bon week end, bon weekend,
    (bonne|belle|excellente|agréable) (fin de|fin d|) (journée|soirée|semaine|après midi), bon après midi, bonne route,
    bon voyage, prenez soin de vous, à tout à l heure, à très (vite|bientôt), bonne journé*, au voir, rvoir,
    je (vais raccrocher|raccroche|mets fin à l appel),
    (bon|bonne|excellent|excellente|agréable) (séjour|vacances|appétit|dimanche|retour|matinée|semaine), au plaisir,
    portez vous bien, bon courage, je vous souhaite (un|une) (très|) ~ ~, bonnes (fêtes|vacances),
    (passez|passe) (un|une) (très|) (bon*|belle|beau|excellent*|agréable) ~, (rentrez|rentre) bien,
    (soyez|sois) prudent*, (bon|prompt) rétablissement, bonne (chance|installation|réception|dégustation),
    (joyeuses|joyeux) (fêtes|noël|pâques), (bonne|belle) fin d après midi,
    à (une prochaine|la semaine prochaine|tout de suite alors), je ne vous (dérange|retiens) pas plus (longtemps|),
    (ravi|ravie|heureux|heureuse) d avoir pu vous aider, (ce fut|c était) un plaisir, profitez bien,
    vous pouvez raccrocher, on se tient au courant, (désolé|désolée) de vous avoir dérangé*, on se rappelle,
    on se voit (demain|lundi|mardi|mercredi|jeudi|vendredi|samedi|bientôt|alors),
    (bon|bonne) (aprèm|aprem|soirée à vous)
  parting: >-
    salut, à plus, à (lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche), tchao, à demain, (à|) tantôt,
    mauvais numéro, bises, bisous, à ce soir, à toute, (je me suis|) trompé* de numéro, désolé* (du|pour le) dérangement
  sign_off: >-
    merci (de votre appel|pour votre appel|d avoir appelé|de nous avoir), merci (de|pour) votre confiance,
    (reste|restons) à votre disposition, merci (d avoir choisi|d avoir contacté|pour votre temps|de votre temps),
    vous (remercie|remercions) (de|pour) votre (appel|confiance), n hésitez pas à (nous|) (rappeler|recontacter),
    (nous|on) vous (attendons|attend)
  done: >-
    (c est|ce sera|ça sera|c était|ce serait) tout (pour moi|pour aujourd hui|pour le moment|ce qu il me fallait|ce que je voulais|),
    rien d autre, rien de plus, j ai tout ce qu il (me|) faut, (pas d autre|plus de) question*,
    (j ai|) besoin de rien d autre, j ai (fini|terminé), je dois (y aller|raccrocher|vous laisser), je vous laisse,
    je (rappellerai|rappelle plus tard), ça répond à ma question, (ça|ce) sera bon, c est bon pour moi,
    on a fait le tour, (c est|c était) (juste|seulement) (ça|pour ça),
    j ai (eu|) (toutes les|mes|ma) (infos|informations|réponses|réponse),
    vous avez répondu à (tout|toutes mes questions|ma question), tout est (clair|réglé), je n ai (plus|) besoin de rien,
    ne (me|) rappelez (plus|pas), je vais (vous laisser|y aller), il faut que (j y aille|je file|je vous laisse),
    je (vous|) (rappellerai|recontacterai|recontacte)
  decline: >-
    (c est|ça va|ça ira) (bon|aller|bien|), rien, pas pour (le moment|l instant), je ne (pense|crois) pas, aucune,
    (pas|rien) (pour aujourd hui|aujourd hui|dans l immédiat|spécialement|vraiment), (tout est|c est tout) bon,
    c est (parfait|clair), ça (suffit|suffira|me suffit), aucun, du tout, on (fait|dit) comme ça, faisons comme ça,
    on est bon*
  "no": non, nan
  "yes": oui, ouais, tout à fait, exactement, absolument, bien sûr, effectivement, c est (bien|) ça
  thanks: >-
    merci, mercy, merci (beaucoup|bien|infiniment|à vous|pour tout|pour votre aide), je vous remercie, c est gentil
  courtesy: >-
    (à|) vous aussi, de même, également, de rien, je vous en prie, avec plaisir, monsieur, madame, alors, allez, et,
    super, génial, pour moi, très, à vous, une, encore, ben, bah, écoutez, impeccable, nickel, c est moi, c est noté,
    du coup, en tout cas, mademoiselle
  backchannel: d accord, hum, euh, ah, bon, bien, très bien, parfait, entendu, je vois, voilà, ça marche
  greeting: bonjour, bonsoir, allô, bienvenue, comment puis je, que puis je, à l appareil, salut
  resume: >-
    attendez, attends, (une|) (autre|dernière) question, une dernière chose, encore une (chose|question),
    avant de (raccrocher|partir|finir), au fait, j (oubliais|ai oublié),
    (j ai|j avais|j aurais) (encore|juste|) une (petite|autre|) question, (enfin|ah|euh) si,
    tant que (j y suis|je vous ai), ne raccrochez pas, j y pense
  offer: >-
    autre chose, (d autres|une autre) (question*|demande*) à, d autres questions,
    (une|d) (autre|autres) (demande*|besoin*|renseignement*|point*|sujet*), quelque chose d autre, quoi d autre,
    (encore|davantage) (vous aider|vous être utile), vous aider (davantage|autrement),
    encore (des questions|quelque chose|besoin), (sur|pour|avec) (un|une) autre (point|sujet|demande|question)
  idle: >-
    (êtes|vous) (vous|êtes) (toujours|encore|) là, vous m entendez, un (instant|moment), une (seconde|minute),
    ne quittez pas, (merci de|veuillez) patienter
  repeat: >-
    répét*, redire, encore une fois, pardon, vous (dites|disiez), pas (bien|) (entendu|compris), plus lentement,
    ça a coupé
  neutral: >-
    dire au revoir, c est tout (à fait|de suite|droit|près), à plus de,
    (est|était|pas) une bonne (journée|soirée|semaine)
  confirms: c est ça
  wants: mais, je (veux|voudrais|souhaite), j aimerais, (pouvez|pourriez) vous, toujours pas, il me faut
  wrap_up: ce sera tout, (ai je|j ai) (bien|) répondu à (toutes|votre|vos), est ce (que c est|) tout

tools:
  lookup: >-
    obtenir, consulter, chercher, rechercher, vérifier, lister, voir, trouver, calculer, lire, afficher, récupérer,
    suivre
  lookup_noun: statut, état, solde, historique, détail*, recherche, suivi, horaires, infos, prochain*
  prospect: disponibilité*, dispo*, créneaux, prix, tarif*, horaires
  control: raccrocher, (terminer|fin|finir) (l|d|) appel
  handoff: transférer, transfert
  manage: gérer
  and: et, ou

results:
  error: erreur, erreurs, échec, échoué*, délai (d attente|) (dépassé|expiré), service indisponible, non autorisé
  refusal: >-
    refusé*, rejeté*, invalide, indisponible, impossible, introuvable, n a pas pu, non (trouvé*|disponible|valide),
    n (est|existe) (plus|pas) (disponible|), insuffisant*
  unfinished: (confirmation|validation) requise, en attente de (confirmation|validation)
  unchanged: existe déjà, doublon
  success: succès, réussi*
  status_key: statut, état, résultat
  message_key: motif, raison, réponse, résultat, données
  neutral: aucun, aucune, (aucune|sans|pas d) erreur
  achieved: confirmé*

markup:
  code: >-
    accolade (ouvrante|fermante|gauche|droite), (ouvrir|ouvrez|ouvre|fermer|fermez|ferme) (l|) accolade,
    crochet (ouvrant|fermant), fonction (égal*|tiret bas)
  jargon: paramètres, accolade*, parenthèse (ouvrante|fermante), appel (de fonction|d outil)
  underscore: tiret (bas|du bas|du huit)
  equals: égal, égale
  symbol: deux points, guillemet*, virgule, barre oblique, crochet, parenthèse, inférieur à, supérieur à, fonction
  article: le, les, un, une, votre, vos, des, ces, est
  address: arobase, point (com|fr), identifiant, mot de passe

accents:
  preposition: à
