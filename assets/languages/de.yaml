common: ich, sie, ist, und, der, das, danke
farewell: tschüss, auf wiederhören
done: das war's
backchannel: ja
negation: nicht
repeat: wiederholen
digits: null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun
