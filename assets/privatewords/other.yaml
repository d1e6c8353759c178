# The vocabulary for a call in a language without a pack: the digits of some widely spoken languages, so that a
# dictated number is still removed. en.yaml explains each list.
language: other

# Italian, Dutch, Polish, Swedish, Turkish, Indonesian and Russian.
numbers: >
  0 zero nul noll sifir sıfır nol kosong ноль, 1 uno een jeden ett bir satu один, 2 due twee dwa tva iki dua два, 3 tre drie trzy uc tiga три,
  4 quattro vier cztery fyra dort empat четыре, 5 cinque vijf piec fem bes lima пять, 6 sei zes szesc sex alti altı enam шесть,
  7 sette zeven siedem sju yedi tujuh семь, 8 otto acht osiem atta sekiz delapan восемь, 9 nove negen dziewiec nio dokuz sembilan девять
loose_numbers: uno, een, ett, bir, sei
mail_at: chiocciola, apenstaartje, małpa, snabel a, собака
mail_dot: punto, punt, kropka, punkt, nokta, titik, точка
