common: le, vous, je, est, votre, merci, pour
farewell: au revoir, bonne journée
done: c'est tout
backchannel: oui
negation: pas
repeat: répéter
digits: zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf
