# The French vocabulary of redaction. en.yaml explains each list.
language: fr

card: carte (bancaire|bleue|de credit|de debit|de paiement|), numero de (la|votre|ma|) carte (bancaire|bleue|), cb, (seize|16) chiffres
expiry: expir*, (date|fin) de validite, valable jusqu, valable, valide jusqu, perime*
security_code: >
  cryptogramme (visuel|), code de (securite|verification), (chiffres|code|numero) (au dos|derriere|au verso) (de la carte|de votre carte|), (trois|3) chiffres,
  au dos, au verso, derriere (il y a|c est|la carte)
pin: >
  code (pin|secret|confidentiel|d acces|d entree|de la porte|de l immeuble|du portail|recu|), digicode, nip, (quatre|six|4|6) chiffres, combinaison,
  pour (entrer|ouvrir|rentrer), interphone, boite a cles
password: >
  mot de passe, (question|reponse|phrase) (secrete|de securite), mot secret, nom de jeune fille, (nom de votre|nom de mon|votre|mon) premier animal (de compagnie|), nom d utilisateur, (lieu|ville) de naissance, cle wifi,
  (me connecte|m identifie) avec, pseudo, (change|modifie|remplace|mis) (le|mon) mot de passe (pour|par|en)
password_verbs: utilise utilisais
national_id: >
  securite sociale, secu, assurance sociale, nir, nas, carte (vitale|d identite|nationale d identite|de sejour), piece d identite, titre de sejour, passeport, permis (de conduire|), numero (fiscal|national|avs), registre national
account: >
  compte (bancaire|client|), rib, bic, (numero|code|reference) (de|d|) (compte|client|cliente|adherent|adherente|abonne|abonnee|assure|assuree|contrat|police|membre|patient|allocataire|societaire|fidelite|mutuelle|compteur),
  identifiant, matricule, carte de (fidelite|mutuelle|membre), (quatre|4) derniers (chiffres|), (termine|terminant|finit|finissant) par, immatriculation, plaque, contrat
phone: >
  telephone (portable|fixe|), portable, fixe, cellulaire, numero de (telephone|portable|mobile|rappel), (mon|votre|son|quel|nouveau) numero, (rappel*|appel*|joindre|joignable|contact*) (moi|le|la|) au, indicatif
email: adresse (mail|e mail|email|electronique|courriel), courriel, mail, mel
address: adresse (postale|de livraison|de facturation|), domicile, code postal, ou (habitez|residez|vivez) vous, vous habitez ou, ou (dois je|doit on|faut il|devons nous) (vous|le|la|l|) (livrer|envoyer|venir), quelle rue
birth_date: (date|annee|jour) de naissance, naissance, (ne|nee) (le|en|un), (etes vous|vous etes|suis|est|est il|est elle) (ne|nee), anniversaire, (etes|es) (ne|nee)
name: >
  nom (de famille|complet|et prenom|), prenom(|s), comment (vous appelez vous|s appelle|vous vous appelez|tu t appelles), a qui ai je, qui est a l appareil, de la part de qui, (a|sous) quel nom, au nom de qui, pour qui, titulaire, vous etes (monsieur|madame)
number: numero, chiffres
harmless: >
  (numero|code|reference) (de|d|du) (commande|reservation|confirmation|suivi|facture|vol|chambre|table|serie|erreur|colis|ticket|train|dossier), code promo, commande, reservation, facture, vol, chambre, quai, voie, ligne,
  modele, taille, solde, prix, montant, coute, rendez vous, depuis, nom (de la|du|de l) (societe|entreprise|produit|medicament|hotel|restaurant|magasin|pharmacie), combien, (prendre|pris|tenir|rendu) (en|) compte,
  (diner|repas|gateau|cadeau|fete) d anniversaire, pour un anniversaire
spelling: epel*, s ecrit, lettre par lettre, orthograph*
who: qui
where: ou (est|sont|ca|etes|vous|dois|doit|peut|puis|faut|souhaitez|voulez|se), (c est|vous etes|livre) ou
again: repet*, encore une fois, pas (bien|) (compris|entendu), allez y, je vous ecoute, continuez, la suite
is: est, c est, sont, etait, serait, sera, (est|c est) le, (changer|remplacer|change) (en|par), c etait, j ai (mis|choisi), j avais mis

plain: >
  a accord ah ai aimerais allez allo alors appel appeler appelle apres assez attendez au aucun aujourd aussi autre aux avais avait avant avec avez avoir avons beaucoup ben besoin bien bientot bon bonjour bonne bonsoir
  c ca car ceci cela certainement chez comme comment compris crois d dans de deja demain depuis des desole desolee dimanche dire dis dit dois doit donc dont du effectivement en enchante encore entendu entre es est et etais etait ete etes
  etre exact exactement excusez faire fais fait faut hier hui ici instant j jamais jeudi jour journee juste l la lundi m madame maintenant mais majuscule majuscules mal mardi matin meme merci mercredi midi mieux minuscule minuscules moins moment monsieur
  n ne non nouveau nouvelle ont ou oublie oui ouais par parce pardon parfait parle parler pas pendant pense peu peut peux plait plus plutot possible pour pourquoi pourriez pouvez prefere pres puis qu quand que quel quelle quelque qui quoi
  revoir rien s sais samedi sans savoir sera serait seulement si soir soiree sommes sont souhaite sous suis super sur t tard tot toujours tous tout toute tres trop va vais vendredi vers veut veux viens voici voila voir voudrais voulais voulez vrai vraiment y
  dessus dessous cote face derriere devant
ordinary: >
  absent accueil agent aide assistant assistante bloque cabinet client cliente conseiller conseillere content disponible equipe facturation important incorrect locataire maison malade message patient patiente personne
  probleme proprietaire question responsable retard service standard technicien travail urgent virtuel virtuelle
articles: le la les l un une mon ma mes ton ta votre vos son sa ses notre nos leur ce cet cette ces du au
pronouns: je j tu il elle on nous vous ils elles me te se lui moi
fillers: euh, heu, ben, bah, alors, donc, pardon, puis, ensuite, et puis, attendez, voila, enfin, suivi de, tout attache, en minuscules
corrections: non pas pardon plutot enfin attendez trompe dernier fin finit termine
words: >
  blanche claire fontaine marin marques abonnement accepter acces accident achat acheter activer actuel adulte aeroport agence aider aimer ajouter aller allergique ami ancien annee annuler appareil appartement apporter argent arreter arriver article assurance attendre attente augmenter
  avance avion bagage banque bas batterie beau billet blanc bleu boire boite bouton box bruit bureau cadeau cafe carton casser cause centre changer chat chaud chaudiere chauffage cheque cher chercher chien choisir choix chose clair cle
  coeur colis commander commencer complet comprendre compteur conduire confirmer connaitre connecter conseil consulter contacter copie correct cote couleur couper courrier court creneau cuisine date decaler decu demande demander dentiste depart
  deplacer dernier devis devoir diabetique different difficile direct document donner dossier douleur droit eau ecole ecouter ecran ecrire effet enceinte enfant enregistrer ensemble entendre entrer envoyer erreur espace essayer etudiant excellent expliquer
  facile facturer famille fatigue faute fermer fete fievre finir fleur fois fonctionner forfait fort frais froid fromage fuite garantie garder gare gauche gens grand gratuit grave gros habiter haut heureux horaire idee impossible indiquer inquiet inscrire
  interesse internet jardin jeune laisser lait lettre libre lien lieu lire liste livraison livre livrer livreur long louer loyer lumiere machine magasin main manger manquer marcher mauvais medecin mettre modifier monde montrer mot
  noir normal noter nuit numerique obtenir occupe offre ordinateur ordonnance oublier ouvert ouvrir page paiement pain panne papier paquet parking partir passer payer pays penser perdre perdu petit photo piece pierre place plaisir plat plein porte poser
  poste poulet pouvoir prelever premier prendre prenez preparer presse pret prevenir prevu prier pris prochain produit proposer propre raison rapide rappeler recevoir recu regarder regler rembourser remercier remplacer rendre rentrer reparer repondre reponse reporter
  reseau reserver resilier rester resultat retour retraite retrouver revenir rose rouge route salle sante semaine servir seul signer simple site soleil sortir souci souhaiter suite suivant suivre tarif temps tenir terminer terrasse tete tomber tourner transferer
  travailler trouver utiliser vacances valider vendre venir verifier vert vie vieux ville vin virement visite vite voiture vouloir voyage
inflections: e es s x er ir re ez ons ent ee ees ais ait aient ant era erai erez erons erait erais iez ions is it u ue a eront
word_endings: tion tions sion ment ments able ible ique iques ance ence euse eux iste logue erais erait aient

numbers: >
  0 zero, 1 un une, 2 deux, 3 trois, 4 quatre, 5 cinq, 6 six, 7 sept, 8 huit, 9 neuf, 10 dix, 11 onze, 12 douze, 13 treize, 14 quatorze, 15 quinze, 16 seize, 17 dix-sept, 18 dix-huit, 19 dix-neuf,
  20 vingt, 30 trente, 40 quarante, 50 cinquante, 60 soixante, 70 soixante-dix septante, 71 soixante-et-onze soixante-onze, 72 soixante-douze, 73 soixante-treize, 74 soixante-quatorze, 75 soixante-quinze, 76 soixante-seize,
  80 quatre-vingt quatre-vingts huitante octante, 90 quatre-vingt-dix nonante, 91 quatre-vingt-onze, 92 quatre-vingt-douze, 93 quatre-vingt-treize, 94 quatre-vingt-quatorze, 95 quatre-vingt-quinze, 96 quatre-vingt-seize,
  100 cent cents, 1000 mille, 1000000 million millions
ordinals: 1 premier premiere, 2 deuxieme, 3 troisieme, 4 quatrieme, 5 cinquieme, 6 sixieme, 7 septieme, 8 huitieme, 9 neuvieme, 10 dixieme
months: 1 janvier, 2 fevrier, 3 mars, 4 avril, 5 mai, 6 juin, 7 juillet, 8 aout, 9 septembre, 10 octobre, 11 novembre, 12 decembre
ordinal_endings: er ere e eme
date_links: de, du
feasts: (jour de|veille de|) noel, jour de l an, saint (sylvestre|valentin), toussaint
number_and: et
twice: double
thrice: triple
loose_numbers: un, une
joiners: tiret (bas|du bas|du six|du huit|), trait d union, point, espace, barre, etoile, diese, majuscule, minuscule, point d (exclamation|interrogation), accent (aigu|grave|circonflexe), plus
letters: (i|y) grec, zede
as_in: comme (dans|)
units: >
  pour cent, minute(|s), secondes, jour(|s), semaine(|s), mois, an(|s), annees, nuit(|s), fois, personne(|s), adultes, enfants, couverts, places, billets, boites, comprimes, points, kilo*, metre(|s), (milli|)grammes, litres, degres,
  giga(|s), go, chiffres, par (mois|an|jour|nuit)
clock: heure(|s), h, du (matin|soir)
currencies: euro(|s), centime(|s), franc(|s), balles

mail_at: arobase, arrobase, arobas
mail_dot: point
mail_hosts: wanadoo, laposte, sfr

streets_first: rue, avenue, boulevard, bd, allee, impasse, chemin, place, route, quai, cours, square, passage, residence, lotissement, lieu dit, faubourg, ruelle, sentier, hameau, cite, montee, rang
dwellings: appartement, appart, boite postale, bp
dwelling_parts: bis, ter, batiment, etage, escalier, porte, gauche, droite, cedex
landmarks: pres face
crossings: (angle|coin|croisement) (de|des)
lives_at: (habite|habitons|vis|reside|demeure|demeurant|demenage|demenageons) (au|a|), (livr*|envoy*|chercher) (moi|le|la|ca|) (au|a), (je suis|c est) au
own_address: nous (sommes|nous trouvons) (situes|) (au|a), notre (adresse|agence|magasin|cabinet|boutique), (agence|magasin|cabinet|boutique) (est|se trouve), la plus proche
place_links: a, au, en, dans, sur, vers, pres de

name_is: (m|s) appelle, (nom|prenom|nom de famille) (est|c est), au nom (de|d), sous le nom (de|d|), me nomme, se prenomme, moi c est
titles: monsieur, madame, mademoiselle, mme, mlle, docteur, docteure, maitre, professeur
name_intros: >
  (parler|parle|parlez) (a|avec), (parle|suis) bien (a|avec), de la part (de|d), bonjour, bonsoir, salut, merci, au revoir, bonne journee, enchante(|e), je vous passe, (demandez|demander|cherche|prevenir|ajouter|joindre), dites a,
  (rendez vous|reservation|message|ordonnance|commande) (est|) (pour|avec), vous etes (bien|), c est (bien|pour), j appelle pour,
  (j ai|avais) eu, (mettez|notez|inscrivez) (plutot|), (vu|echange|discute) avec
self_intros: je suis, c est, ici
relatives: >
  femme, mari, epou(x|se), conjoint(|e), compagn(on|e), fils, fille, mere, pere, maman, papa, frere, soeur, ami(|e), voisin(|e), tante, oncle, cousin(|e), neveu, niece, grand (mere|pere), belle (mere|soeur|fille), beau (pere|frere),
  petit fils, petite fille, copain, copine, collegue, patron(|ne), avocat(|e), colocataire, beneficiaire, dame, gendre, fiance(|e), nounou, gardien(|ne), filleul(|e)
name_hints: pour, avec, a, de, d, par, chez, et, oui, non, parfait, d accord, tres bien
name_after: a l appareil, au telephone, a votre service
person_verbs: a dit, m a, dit, veut, voudrait, habite, est (mon|ma), viendra, va, passera, passe, arrive, rappellera
particles: de, du, des, d, le, la, l, saint, sainte
businesses: banque, clinique, cabinet, hopital, pharmacie, assurance(|s), mutuelle, hotel, restaurant, garage, boutique, groupe, voyages, agence, boulangerie, brasserie, centre, laboratoire, societe, immobilier, optique
business_intros: merci d (avoir appele|appeler|avoir contacte), bienvenue (chez|a|au), vous etes (bien|) chez, assistant(|e) (virtuel|virtuelle|) de
places: lyon marseille toulouse bordeaux lille nantes strasbourg montpellier rennes grenoble bruxelles geneve montreal quebec belgique suisse sncf edf renault peugeot citroen colissimo chronopost doctolib paques
drug_endings: cilline mycine formine profene statine oxetine prane

health: >
  diabet*, cancer, tumeur, chimio*, vih, sida, asthme, enceinte, grossesse, avortement, depression, anxiete, demence, epilep*, infarctus, avc, hypertension, migraine(|s), maladie, diagnosti*, symptome(|s), douleur(|s), fievre,
  blessure, operation, chirurgie, biopsie, irm, dialyse, insuline, psychiatr*, allergi*, handicap*, medicament(|s), traitement, milligrammes
legal: plainte, proces, divorce*, garde a vue, garde des enfants, condamn*, casier judiciaire, tribunal, prison, asile, expulsion, huissier, pension alimentaire
money: salaire, revenu(|s), dette(|s), surendett*, faillite, decouvert, impaye(|s), credit immobilier, heritage, chomage, saisie, rsa
