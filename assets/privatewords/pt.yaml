# The Portuguese vocabulary of redaction. en.yaml explains each list.
language: pt

card: cartao (de credito|de debito|bancario|multibanco|), numero do (seu|meu|) cartao, (dezesseis|dezasseis|16) (digitos|numeros)
expiry: validade, vencimento do cartao, valido ate, expira*, vence (em|no), valido
security_code: codigo de (seguranca|verificacao), (digitos|numeros|codigo) (de tras|do verso|no verso|atras) (do cartao|), (tres|3) (digitos|numeros), atras (ta|esta|tem|e), no verso, codigo atras
pin: codigo (pin|secreto|de acesso|do portao|da porta|do alarme|), (quatro|seis|4|6) digitos, token, (para|pra) (entrar|abrir), interfone
password: >
  senha, palavra (passe|chave|secreta), (pergunta|resposta) (secreta|de seguranca), nome de solteira, (nome do seu|nome do meu|seu|meu) primeiro (animal|cachorro|pet) (de estimacao|), (nome de|) (usuario|utilizador), (local|cidade) de nascimento,
  (entro|logo|acesso) com, (troquei|mudei|alterei) (a|a minha|minha) senha (para|pra|por)
password_verbs: uso usava usei tenho tinha
national_id: >
  cpf, c p f, rg, r g, cnh, cnpj, nif, niss, pis, nis, contribuinte, cartao (de|do) cidadao, identidade, passaporte, seguranca social, documento, (carteira|carta) de (motorista|conducao|habilitacao), titulo de eleitor
account: >
  conta (corrente|bancaria|poupanca|), agencia, nib, (numero|codigo) (de|do|da) (conta|cliente|socio|associado|apolice|contrato|beneficiario|utente|paciente|assinante|instalacao|prontuario), apolice, carteirinha, matricula,
  cartao (do sus|do plano|do convenio|fidelidade), (chave|) pix, (ultimos quatro|quatro ultimos|ultimos 4) (digitos|numeros|), (termina|terminado|terminada|acaba) (em|com), final, placa
phone: >
  telefone (fixo|), celular, telemovel, fixo, zap, numero (de|do|para) (telefone|celular|contato|contacto|telemovel), (meu|seu|qual|outro|novo) numero, (lig*|retorn*|cham*) (me|) (para o|pro|no), ddd, indicativo, ramal
email: correio eletronico, endereco (de|do) (email|e mail), endereco eletronico
address: endereco, morada, cep, codigo postal, onde (voce|o senhor|a senhora|) (mora|vive|reside), (para|pra) onde (devo|devemos|) (envi*|mand*), onde (devo|devemos|vamos) entregar, qual (a|) rua
birth_date: (data|ano|dia) de nascimento, nascimento, nasci, nasceu, nascid(o|a), aniversario
name: >
  nome (completo|proprio|), sobrenome, apelido, como (voce|o senhor|a senhora|ele|ela|) se chama, com quem (eu|) (falo|estou falando|estou a falar), quem (fala|esta falando|gostaria|e), (em|no) nome de quem, (em|para|pra) (que|qual) nome, (para|pra) quem, titular
number: numero, digitos
harmless: >
  (numero|codigo) (de|do|da) (pedido|encomenda|reserva|confirmacao|rastreio|rastreamento|fatura|protocolo|voo|quarto|mesa|serie|erro|desconto|chamado|nota), pedido, encomenda, protocolo, reserva, fatura, voo, quarto, mesa, assento, portao de embarque,
  linha, onibus, modelo, tamanho, testando, saldo, preco, valor, custa, consulta, desde, nome (da|do) (empresa|produto|remedio|medicamento|hotel|restaurante|loja|farmacia|plano), quant(o|a|os|as), conta de (luz|agua|gas), (valor|preco) final,
  (jantar|festa|bolo|presente) de aniversario
spelling: soletr*, se escreve, letra por letra
who: quem
where: onde, aonde
again: repet*, repit*, de novo, outra vez, novamente, nao (entendi|ouvi|percebi), pode (falar|dizer|continuar), continue, o resto
is: e, sao, era, seria, sera, e (o|a), fica, (mudar|trocar|alterar) (para|pra), (eu|) (coloquei|botei|escolhi|cadastrei)

plain: >
  acho adeus agora ai ainda alguem algum alguma ali alo amanha antes ao aos apenas aqui assim ate bem boa boas bom cada certo claro com como correto da das de dela dele depois desculpa desculpe desde deu deve dia dias disse diz dizer do domingo dos e em
  entao entendi entre era esqueci esta estamos estao estar estava estou eu exato fala falando falar falo favor faz fazer feira foi gostaria ha hoje isso isto ja junto la ligando ligar ligo logo mais maiuscula maiusculo mal manha mas melhor menos mesma mesmo minuscula minusculo
  momento muita muito na nada nao nas ne nem ninguem no noite nos nova novo num numa nunca obrigada obrigado oi ola onde ontem otimo ou outra outro para pela pelo perfeito pode podem poderia pois por porque posso pouco pra prazer precisa preciso prefiro pro pronto
  qual quando quanto que quem quer queria quero sabado sabe saber se sei sem sempre ser seria sim so sobre somos sou ta talvez tambem tanto tarde tchau tem temos tenho ter terca tinha to toda todas todo todos tudo vai vamos ver verdade vez vou
  atras frente cima
ordinary: >
  agente ajuda assistente atendente atendimento bloqueada bloqueado casa cliente departamento doente empresa equipe errada errado financeiro gerente importante mensagem paciente pagamento pergunta pessoa possivel problema recepcao
  responsavel servico setor sistema suporte tecnico trabalho urgente vendas virtual
articles: o a os as um uma uns umas meu minha meus minhas seu sua seus suas teu tua nosso nossa este esse essa aquele aquela
pronouns: eu tu ele ela voce voces nos eles elas me te se lhe
fillers: ahn, hum, tipo, entao, ai, desculpa, depois, e depois, pera, perai, espera, seguido de, tudo junto, tudo minusculo
corrections: nao desculpa alias errei minto perdao dizer final termina ultimo
words: >
  campos clara cruz flores reis rios aberto abrir acabar aceitar acesso achar acidente acontecer adulto aeroporto agendar agua aguardar ajudar alergia alergico alterar alto aluguel amarelo amigo anotar anterior antigo aparecer aparelho aplicativo arroz assinatura atender ativar atrasado atraso
  atual atualizar aumentar autorizar avisar azul bairro baixo banco banho barato bateria beleza bilhete boleto bolsa bonito branco buscar cabeca cabo cachorro cadastro cafe cair caixa cama caminho campo cancelar cansado caro carne carro carta casado causa cedo centro
  chamada chamar chave chegar cheio cidade cobrar cobranca coisa colocar comecar comer comida completo comprar comprovante conferir confirmar conhecer conseguir consertar consultar contar contato continuar contratar convenio copia cor correio cortar cozinha credito crianca cuidado
  dados debito defeito deixar demorar dentista dentro desconto desejar detalhe devolver diabetico diferente dificil dinheiro direito disponivel divida doer dono dor dormir duplicado duvida encontrar entender entrada entrar entrega entregar enviar erro escola escolher escrever
  esperar esquerda estado estorno estudante exame explicar facil faltar familia farmacia febre fechar feliz ferias festa ficar flor fora forma forte frango frete frio funcionar garantia gato gente gostar grande gratis grave gravida grupo guardar horario ideia
  impossivel incluir informar inquilino interessado internet jantar lado legal leite lembrar lento levar limite limpeza lista livre livro loja longe lugar luz maior mala mandar mao maquina mar marcar medico meio mensal mercado morar motivo mudar mundo normal nota
  oferta olhar opcao ouvir pacote pagar pagina pais palavra papel parar parcela parte passagem passar paz pedir pegar peixe pensar pequeno perder perguntar perto plano porta prazo precisar preferir preocupado preto primeiro procurar produto proximo quebrado queijo quente querer
  rapido razao receber receita recibo reclamar reembolso registrar remarcar remedio renovar reservar resolver resposta resultado retirar retorno rosa roupa sair sala saude seguinte seguro semana sentir simples sinal sol solicitar sorte subir taxa tela tempo tentar terminar
  tipo tirar tomar trabalhar tranquilo transferir trazer trocar ultimo unico usar vacina vaga velho vender verde verificar vermelho viagem viajar vida visita voltar
inflections: a as o os e es s ar er ir am em ou ei eu iu amos emos imos ado ada ados adas ido ida idos idas ando endo indo ava avam ia iam aram aria inho inha
word_endings: cao coes mente mento dade avel ivel encia ancia agem ista issimo

numbers: >
  0 zero, 1 um uma, 2 dois duas, 3 tres, 4 quatro, 5 cinco, 6 seis meia, 7 sete, 8 oito, 9 nove, 10 dez, 11 onze, 12 doze, 13 treze, 14 catorze quatorze, 15 quinze, 16 dezesseis dezasseis, 17 dezessete dezassete,
  18 dezoito, 19 dezenove dezanove, 20 vinte, 30 trinta, 40 quarenta, 50 cinquenta, 60 sessenta, 70 setenta, 80 oitenta, 90 noventa, 100 cem cento, 200 duzentos duzentas, 300 trezentos trezentas,
  400 quatrocentos, 500 quinhentos, 600 seiscentos, 700 setecentos, 800 oitocentos, 900 novecentos, 1000 mil, 1000000 milhao milhoes
ordinals: 1 primeiro primeira, 2 segundo segunda, 3 terceiro terceira, 4 quarto quarta, 5 quinto quinta, 6 sexto sexta, 7 setimo, 8 oitavo, 9 nono, 10 decimo
months: 1 janeiro, 2 fevereiro, 3 marco, 4 abril, 5 maio, 6 junho, 7 julho, 8 agosto, 9 setembro, 10 outubro, 11 novembro, 12 dezembro
ordinal_endings: º ª
date_links: de, do
feasts: (dia de|vespera de|) natal, (dia de|) ano novo, dia (de finados|dos namorados|de sao joao)
number_and: e
twice: duplo
thrice: triplo
loose_numbers: um, uma, meia
joiners: traco, tracinho, hifen, underline, barra, ponto, espaco, asterisco, cerquilha, jogo da velha, maiuscul(o|a), minuscul(o|a), (ponto de|) exclamacao, digito, letra, mais
letters: efe, aga, jota, eme, ene, erre, dablio, xis, ipsilon
as_in: de, como (em|)
units: >
  por cento, minuto(|s), segundos, dia(|s), semana(|s), mes(|es), ano(|s), noite(|s), diarias, vezes, pessoa(|s), adultos, criancas, unidades, ingressos, caixas, comprimidos, pontos, quilo*, metro(|s), (mili|)gramas, litros, graus,
  giga(|s), mega(|s), digitos, parcelas, por (mes|ano|dia|noite)
clock: hora(|s), h, da (manha|tarde|noite), e meia, em ponto
currencies: real, reais, centavo(|s), euro(|s), centimo(|s), conto(|s)

mail_at: arroba
mail_dot: ponto
mail_hosts: uol, sapo

streets_first: rua, avenida, av, praca, travessa, alameda, estrada, rodovia, largo, beco, viela, calcada, ladeira, praceta, quadra, condominio, bairro
dwellings: apartamento, apto, ap, caixa postal
dwelling_parts: bloco, andar, casa, fundos, lote, torre, conjunto, esquerdo, direito, sala, res do chao
landmarks: perto lado proximo
crossings: (esquina|cruzamento) (de|da)
lives_at: (moro|mora|moramos|vivo|resido|estou|to) (na|no|em), (mudei|mudamos) (para|pra), (entreg*|envi*|mand*|busc*) (na|no|para|pra)
own_address: (ficamos|estamos) (localizados|) (na|no|em), nosso endereco, nossa (loja|clinica|unidade|morada), (loja|clinica|unidade) (fica|da), mais proxima
place_links: em, na, no, para, pra, ate, perto de, as

name_is: me chamo, chamo me, se chama, chama se, (nome|sobrenome|apelido) (completo|dele|dela|) e, (em|no) nome (de|do|da), meu nome
plain_titles: seu
titles: senhor, senhora, sr, sra, dona, doutor, doutora, dra, enfermeir(o|a), engenheir(o|a)
name_intros: >
  (falo|falar|falei|falando) com (o|a|), da parte (de|do|da), ola, oi, obrigad(o|a), tchau, (bom|boa) (dia|tarde|noite), prazer, bem vind(o|a), (transferir|passar) (para|pra|pro) (o|a|), (procure|procurar|avise|avisar|adicionar|incluir) (o|a|por|pelo|pela|),
  (consulta|reserva|recado|receita|pedido) (e|) (para|pra|pro|com) (o|a|), voce e (o|a|), (deixar|deixa|combinei|conversei) com (o|a|),
  (atendeu|falou|ligou|atende) (foi|e) (o|a), me atendeu (o|a)
self_intros: (eu|) sou (o|a|), (aqui|daqui) (e|fala) (o|a|), quem fala e (o|a|), e (o|a)
relatives: >
  espos(o|a), marido, mulher, companheir(o|a), filh(o|a), mae, pai, irma(|o), amig(o|a), vizinh(o|a), ti(o|a), prim(o|a), sobrinh(o|a), avo, net(o|a), sogr(o|a), cunhad(o|a), namorad(o|a), noiv(o|a), colega, chefe, advogad(o|a), dependente,
  porteir(o|a), zelador(|a), moc(o|a), rapaz, menin(o|a), genro, nora, enteado, inquilin(o|a)
name_hints: para, pra, pro, com, de, do, da, por, e, sim, nao, certo, perfeito, claro, o, a
name_after: falando, aqui, ao telefone
person_verbs: disse, falou, ligou, quer, precisa, tem, mora, vai, e (meu|minha), vem, passa, mandou, pediu, fica
particles: de, da, do, das, dos, e, sao, santa, santo
businesses: >
  banco, clinica, hospital, farmacia, drogaria, seguros, seguradora, hotel, pousada, restaurante, pizzaria, oficina, loja(|s), grupo, viagens, energia, imobiliaria, academia, colegio, laboratorio, supermercado, ltda, otica,
  magazine, casas, mercado, posto
business_intros: (obrigado|obrigada) por (ligar para|contactar|escolher) (a|o|), bem vind(o|a) (a|ao), voce ligou para (a|o|), assistente (virtual|) (da|do)
places: brasil portugal lisboa porto coimbra braga brasilia curitiba recife fortaleza manaus campinas itau bradesco nubank unimed latam correios sedex pix natal pascoa
drug_endings: cilina micina azol formina profeno statina oxetina tamol pirona

health: >
  diabet*, cancer, cancro, tumor, quimio*, asma, gravid*, aborto, depressao, ansiedade, demencia, epilep*, infarto, avc, hipertens*, pressao alta, enxaqueca, infeccao, doenca, diagnost*, sintoma(|s), dor(|es), febre,
  lesao, fratura, cirurgia, biopsia, dialise, insulina, terapia, psiquiatr*, alergi*, deficiencia, remedio(|s), medicamento(|s), miligramas
legal: processo judicial, divorci*, guarda dos filhos, pres(o|a), condena*, antecedentes, audiencia, tribunal, prisao, fianca, asilo, deporta*, despejo, pensao alimenticia, medida protetiva
money: salario, renda, divida(|s), falencia, penhora, hipoteca, financiamento, aposentadoria, heranca, desempreg*, negativad(o|a), nome sujo, cheque especial
