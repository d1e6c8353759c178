# Portuguese, of Brazil and of Portugal. docs/settings.md explains every list.
auxiliaries: before
participle: ^\pL{3,}(ad|id)[oa]s?$

common: >-
  o, a, os, as, de, do, da, dos, das, que, e, em, no, na, um, uma, é, seu, sua, por, para, pra, com, não, se, me, meu,
  minha, ao, está, sim, já, foi, obrigado, obrigada, olá, oi, você, muito, mas, mais, como, posso, pode, quero, tenho,
  tem, isso, tudo, nada, bem, bom, boa, dia, favor, agora, hoje, amanhã, eu, sou, estou, são, pronto, até, tchau,
  momento, preciso, quando, também, claro, perfeito, senhor, senhora, vou, ajudar, só, tá, então, alguma, coisa, pelo,
  pela, certo, ficou, lhe, gostaria, consulta

numbers: >-
  0 zero, 1 um uma, 2 dois duas, 3 três, 4 quatro, 5 cinco, 6 seis meia, 7 sete, 8 oito, 9 nove, 10 dez, 11 onze,
  12 doze, 13 treze, 14 catorze quatorze, 15 quinze, 16 dezesseis dezasseis, 17 dezessete dezassete, 18 dezoito,
  19 dezenove dezanove, 20 vinte, 30 trinta, 40 quarenta, 50 cinquenta, 60 sessenta, 70 setenta, 80 oitenta, 90 noventa,
  100 cem cento, 1000 mil

endings:
  ar: {plain: (ar|a|e), done: ad(o|a|os|as), did: (ei|amos), happened: (ou|aram)}
  car: {plain: (car|ca|que), done: cad(o|a|os|as), did: (quei|camos), happened: c(ou|aram)}
  gar: {plain: (gar|ga|gue), done: gad(o|a|os|as), did: (guei|gamos), happened: g(ou|aram)}
  er: {plain: (er|e|a), done: id(o|a|os|as), did: i, happened: (eu|eram)}
  ir: {plain: (ir|e|a), done: id(o|a|os|as), did: i, happened: (iu|iram)}

grammar:
  self: (eu|já|) deixei
  managed: (acabei|acabo|acabamos) de, consegui, conseguimos
  other: tinha, tinham, havia, (pela|pelo) (companhia|empresa|banco|sistema|fornecedor|cliente|vendedor|médico)
  passive: foi, foram, ficou, ficaram, (acabou|acaba) de ser
  stative: está, estão, tá, fica, ficam, encontra se, se encontra, consta, tem
  pending: >-
    vou, vamos, vai, vão, irei, irá, será, serão, seria, ficará, ficaria, estará, posso, pode, podemos, podem, poderia,
    quer, quero, queria, deseja, gostaria, preciso, precisa, deve, devo, (tenho|tem) (que|de), deixa eu, deixe me,
    estou, estamos, sendo, ser, seja, for, forem, esteja, estiver, tento, tentei, tentando, para que, quase, falta
  condition: >-
    se, quando, assim que, logo que, uma vez que, até que, antes de, depois (que|de),
    caso (o|a|você|queira|precise|seja), desde que
  negation: não, nunca, nada, nenhum, nenhuma, nem, sem, impossível
  hearsay: >-
    (disse|diz|mencionou|falou|informou) que, segundo (o|a), de acordo com, vejo, vi (aqui|que), estou vendo, parece,
    acho, entendo, sistema (mostra|indica), consta que, talvez, se (eu|) (entendi|bem entendi|percebi) (bem|direito|),
    (estou|estamos) ligando (porque|para lembrar|pra lembrar|para avisar|para informar), lembrando que,
    (nesse|neste) caso
  earlier: >-
    ontem, anteontem, (semana|mês|ano|vez|segunda|terça|quarta|quinta|sexta) passad*, há ~ (dia*|semana*|mes*|ano*),
    atrás, anteriormente, originalmente
  habit: normalmente, geralmente, sempre, costuma*, cada, automaticamente, em até, somente, são
  regret: lamento, sinto muito que, infelizmente, sinto muito, desculpe
  now: agora, agora mesmo, agorinha, com sucesso, neste momento
  another: outra, outro, de novo, novamente, também, mais (um|uma), adicional, segunda via
  asks: qual, quais, quem, mais alguma coisa, algo mais, (quer|deseja|gostaria) que, posso ajudar, será que
  asks_when: >-
    quando (é|era|foi|chega), que horas, que dia, onde está, cadê, (status|estado|situação) (do|da), como funciona,
    quanto, por que
  tag: certo, né, correto, não é, não foi
  join: mas, então, porque, porém, portanto, e
  filler: >-
    já, também, lhe, te, me, tudo, bem, bom, perfeito, pronto, prontinho, sim, claro, devidamente, totalmente,
    temporariamente, eu, nós, aqui, você
  determiner: o, a, os, as, um, uma, este, esse, essa
  yours: seu, sua, seus, suas, teu, tua
  ours: nosso*, nossa*, meu, minha
  pronoun: lhe, te, você, isso, isto, tudo, ele, ela, (o|a) (senhor|senhora)
  preposition: para, pra, pro, a, ao, em, no, na, com, de, do, da, por, às
  weekday: segunda, terça, quarta, quinta, sexta, sábado, domingo
  when: >-
    hoje, amanhã, manhã, tarde, noite, meio dia, feira, horas, janeiro, fevereiro, março, abril, maio, junho, julho,
    agosto, setembro, outubro, novembro, dezembro, e meia
  relative: que
  neutral: não (tem problema|há problema|se preocupe), sem (problema*|custo*), pois não, de nada, por favor, se precisar
  taken: mas, esse, essa, (hora|horas|horário|vaga|dia|uma|duas|três|quatro|cinco|seis|sete|oito|nove|dez|onze|meia) já

actions:
  book:
    verbs: reservar, agendar, marcar, programar
    with_object: encaixar, garantir
    idioms: ficou para
  reschedule:
    verbs: reagendar, remarcar, adiar, antecipar, reprogramar
    with_object: passar, mover, transferir
  cancel:
    verbs: cancelar, anular, desmarcar, rescindir
    with_object: encerrar, fechar
  send:
    verbs: enviar, mandar, reenviar, despachar
    with_object: encaminhar, compartilhar, partilhar
  update:
    verbs: atualizar, actualizar, alterar, mudar, trocar, modificar, corrigir, editar, ajustar
    with_object: aumentar, reduzir, diminuir, configurar, substituir, definir
  add:
    verbs: adicionar, acrescentar, inscrever/inscrit(o|a|os|as)/inscrevi/inscreveu, cadastrar, matricular
    with_object: aplicar, incluir, colocar
    idioms: já está na (lista|fila de espera)
  remove:
    verbs: remover, excluir, apagar, eliminar, descadastrar, deletar, isentar
    with_object: retirar, tirar
  pay:
    verbs: pagar/pag(o|a|os|as)/paguei/pagou, cobrar, debitar, quitar, recarregar
  refund:
    verbs: reembolsar, estornar, ressarcir, devolver
    with_object: creditar
  transfer:
    verbs: transferir
    with_object: depositar
  block:
    verbs: bloquear, congelar, suspender/suspens(o|a)/suspendi/suspendeu, pausar, trancar
  unblock:
    verbs: desbloquear, reativar
    with_object: liberar
  activate:
    verbs: ativar, activar, habilitar
    idioms: já está ativ(o|a), está ativ(o|a) agora, agora está ativ(o|a)
  deactivate:
    verbs: desativar, desabilitar
  record:
    verbs: registrar, registar, salvar/salv(o|a|os|as)/salvei, guardar, criar, protocolar, cadastrar
    with_object: abrir/abert(o|a)/abri/abriu, anotar, gravar, gerar, lançar, submeter, reportar
  notify:
    verbs: notificar, avisar, escalar, acionar, passar (o|seu|sua|a) (recado|mensagem)
    with_object: informar, encaminhar
  reset:
    verbs: redefinir, reiniciar, resetar
  renew:
    verbs: renovar
  order:
    verbs: encomendar, comprar
    with_object: pedir//pedi/pediu, solicitar
  make:
    verbs: >-
      emitir, iniciar, gerar, solicitar, aplicar, aprovar, autorizar, criar, abrir/abert(o|a)/abri/abriu, executar,
      lançar
  finish:
    verbs: >-
      processar, confirmar, concluir, realizar, efetuar, efetivar, fazer/feit(o|a|os|as)/(fiz|fizemos)/fez, finalizar,
      resolver, tratar, providenciar
    idioms: deu (tudo|) certo
  settle:
    verbs: /tudo (certo|pronto)
  none:
    verbs: >-
      verificar, consultar, buscar, procurar, encontrar, olhar, entender, ouvir, receber, tentar, mencionar, perguntar,
      ligar, localizar, explicar, validar, recusar, ocupar, checar, conferir, ajudar, identificar, falhar,
      /obrigad(o|a), /(todo|totalmente) reservad(o|a), /(tudo|todos|todas) (reservad|agendad)(os|as), /tudo reservado
  underway:
    idioms: a caminho

things:
  appointment: >-
    consulta, consultas, agendamento*, marcação, reserva, reservas, horário, visita, mesa, reunião, quarto, voo, sessão,
    aula, técnico, revisão, exame, coleta, vaga, corrida, viagem, táxi, guincho, motorista, teste, vacina, massagem,
    tratamento, reparo, conserto, instalação, vistoria, entrevista, jantar, carro, quadra, ingresso*, passagem, bilhete*
  callback: retorno
  order: pedido, pedidos, encomenda, compra, entrega, pacote, carrinho, item
  prescription: receita*, medicamento*
  refund: reembolso*, estorno, devolução, crédito
  payment: pagamento*, cobrança, fatura*, parcela, transação, débito, recarga, mensalidade
  transfer: transferência, pix, ted
  money: dinheiro, valor, reais, euro*, saldo, poupança, quantia, taxa
  ticket: >-
    chamado, ticket, protocolo, reclamação, queixa, ocorrência, solicitação, sinistro, contestação, avaria,
    ordem de serviço
  note: nota, observação, comentário, anotação
  reading: leitura, contador, medidor
  cancellation: cancelamento, anulação
  change: alteração, alterações, mudança, troca, atualização
  enrolment: inscrição, (lista|fila) de espera, matrícula
  hold: bloqueio
  discount: desconto, cupom, cupão, promoção
  message: >-
    mensagem, confirmação, link, recibo, comprovante, comprovativo, código, lembrete, instruções, cópia, formulário,
    etiqueta, documento*, orçamento, boleto, segunda via, nota fiscal, recado, aviso
  account: conta, perfil, cadastro, ficha, contato, contacto, cliente, paciente, lista
  email: email, e mail
  sms: sms, mensagem de texto, whatsapp, torpedo
  post: carta, correio
  phone: telefone, celular, telemóvel
  address: endereço, morada
  password: senha, palavra passe, pin
  name: nome, sobrenome
  card: cartão, cartões, cartão de (crédito|débito)
  seat: assento*, poltrona
  bag: mala*, bagagem
  limit: limite
  subscription: assinatura, subscrição, plano, apólice, contrato, serviço, linha, seguro, roaming
  none: (em|no) (seu|) nome
  identity: identidade, verificação, data de nascimento, cpf
  talk: pergunta*, ligação, chamada, idioma, inglês, português, assunto
  details: dados

dialogue:
  farewell: >-
    tchau, tchau tchau, xau, chau, tchauzinho, adeus, até logo, até mais, até breve, até a próxima, até já,
    (te|té) (mais|logo), se cuida, cuide se, fique bem, passar bem,
    (tenha|tenham) (um|uma) (~|muito ~) (dia|tarde|noite|fim de semana|semana|viagem),
    (ótimo|bom resto de|excelente) dia, bom (fim|final) de semana, boa viagem, um abraço, com licença então,
    (bom dia|boa tarde|boa noite) (para|pra) (você|si), tchau*,
    (tenha|tenham) (um|uma|) (bom|boa|ótim*|excelente|lind*) ~, bom (descanso|trabalho),
    vou (desligar|encerrar a ligação|encerrar a chamada), foi um prazer, fica com deus, tudo de bom,
    resto de (bom|um bom) dia, continuação de ~ ~,
    (um|uma) (ótim*|excelente|bom|boa|lind*) (dia|tarde|noite|semana|fim de semana), (ótima|boa) semana, tiau, tchal,
    a gente se (vê|fala), nos (vemos|falamos), (te|lhe|) desejo (um|uma) ~ ~,
    (ótimo|excelente|lindo|abençoado) (fim|final|restinho|resto) de (semana|dia|tarde),
    um (ótimo|bom|excelente) (fim|final) de semana, (bom|ótimo) (feriado|domingo|sábado|proveito|apetite|passeio|voo),
    (boas|ótimas) (festas|férias|compras), (fique|fica|fiquem|vai|vá) com deus, deus (te|lhe|o|a|) abençoe,
    (dirija|vá|vai) com cuidado, boa (sorte|recuperação|estadia|continuação), (as|) melhoras,
    (um|) (grande|forte) abraço, até (mais ver|outra hora|qualquer hora|à próxima),
    (aproveite|aproveita) (o|a|seu|sua|bem) ~, feliz (natal|ano novo|páscoa),
    não (vou|quero) (mais|) tomar (mais|) (o|) seu tempo, abração
  parting: >-
    abraço, abraços, falou, boa noite, beijo, beijos, até amanhã, até lá,
    até (segunda|terça|quarta|quinta|sexta|sábado|domingo) (feira|), foi engano, com licença,
    até (semana que vem|a semana que vem|daqui a pouco|sexta que vem|depois), beijinho*, número errado, liguei errado,
    (desculpe|desculpa) o incômodo, inté, (pode|já pode) desligar, até mais tarde
  sign_off: >-
    (obrigado|obrigada|agradeço|agradecemos) (por ligar|pela ligação|pela chamada|pelo contato|o contato|o seu contato|a ligação|por entrar em contato),
    (agradece|agradecemos|agradeço) (a|sua|a sua|pela) (preferência|ligação), (estamos|fico) à disposição,
    (obrigado|obrigada|agradeço|agradecemos) (por escolher|por ter ligado|pelo seu tempo|pela preferência|pela confiança|pelo seu contato|pela sua ligação),
    (te|) (esperamos|aguardamos) (você|o senhor|a senhora), qualquer (coisa|dúvida) é só (ligar|chamar)
  done: >-
    (é|era|seria|foi|) só isso (mesmo|por hoje|por enquanto|), (é|era|seria) (isso|tudo) (mesmo|por hoje|por agora|),
    isso é tudo, mais nada, nada mais, não preciso de (mais nada|nada mais), (é|era) só,
    não tenho mais (dúvidas|perguntas), (tenho que|preciso) (ir|desligar), (ligo|volto a ligar) (depois|mais tarde),
    sem mais (dúvidas|perguntas), (já|) (resolveu|tá resolvido|está resolvido),
    (por hoje|por enquanto|por agora) (é|era) (só|isso|tudo), não preciso de nada,
    (só|apenas) (queria|precisava) (saber|) (isso|disso), (era|é) isso que eu (queria|precisava) (saber|),
    (já|) (tirou|esclareceu) (minha|a minha|minhas|as minhas) dúvida*,
    (ficou|está|tá) tudo (claro|esclarecido|resolvido), não (me|) (ligue|liga|liguem) mais,
    (depois|mais tarde) eu (ligo|retorno), eu (ligo|retorno) (depois|outra hora), (é|era|seria) (somente|apenas) isso,
    só isso mesmo
  decline: >-
    (está|tá|estou|tô) (tudo|) (bem|bom|certo|ótimo), tudo (certo|bem), nada, por enquanto não, acho que não, nenhuma,
    (no|de|pelo) momento não, (por agora|por ora|agora|hoje|para já) não, não precisa, nenhum,
    (tá|está|tô|estou) (tranquilo|tranquila|de boa|joia|satisfeit*), tudo (tranquilo|ok|ótimo), só isso,
    (ficamos|fica|ficou) (assim|combinado)
  "no": não
  "yes": sim, claro, correto, exato, isso, isso mesmo, com certeza, exatamente
  thanks: >-
    obrigado, obrigada, brigado, brigada, obrigadão, valeu, muito (obrigado|obrigada), agradeço,
    (obrigado|obrigada) (pela ajuda|por tudo|pela atenção), brigad*, obrigad*
  courtesy: >-
    igualmente, de nada, por nada, imagina, disponha, (para|pra) você também, você também, senhor, senhora, moça, moço,
    então, ótimo, viu, e, eu que agradeço, (para|pra) (o|a) (senhor|senhora), (para|pra) você, amigo, amiga, querida,
    querido, cara, show, joia, maravilha, mesmo, aí, né, hein, dona, seu, doutor, doutora, show de bola
  backchannel: aham, uhum, hum, tá, tá bom, certo, beleza, entendi, pois, perfeito, legal, combinado, ah, bom, pronto
  greeting: olá, oi, alô, bom dia, boa tarde, bem vind*, como posso, em que posso, boa noite
  resume: >-
    espera, espere, peraí, pera, mais uma (coisa|pergunta|dúvida), outra (coisa|pergunta|dúvida),
    antes de (desligar|ir|terminar), aliás, (quase|) esqueci, (tenho|tinha|fiquei com) (uma|outra) (pergunta|dúvida),
    aproveitando, na verdade, pensando bem, não (desliga|desligue), lembrei
  offer: >-
    mais alguma (coisa|dúvida|questão), algo mais, alguma outra (coisa|dúvida), mais algo,
    (algum|alguma) (outro|outra) (assunto|solicitação|questão|pergunta|informação|ajuda),
    mais (algum|alguma) (assunto|solicitação|pergunta|informação|ajuda), (em|com|no) que mais, o que mais,
    (ficou|restou) alguma dúvida, (ajudar|ajudo|ajuda|precisa) (com|em|de) outra coisa,
    (tem|há|possui) outra (dúvida|pergunta|questão)
  idle: >-
    (ainda|) (está|tá) (aí|na linha), (está|tá) me ouvindo,
    (um|só um) (momento|momentinho|instante|segundo|minuto|minutinho), aguarde, (obrigado|obrigada) por aguardar
  repeat: >-
    repet*, repit*, outra vez, de novo, como (disse|é), não (ouvi|entendi|percebi|escutei), desculpe, mais devagar,
    cortou
  neutral: (dizer|dar) (adeus|tchau), até mais (tarde que|de), só isso (que|de), não (é|era) (só isso|tudo|isso)
  wants: mas, preciso, quero, gostaria, pode, poderia, ainda, falta
  wrap_up: (é|seria|era) só isso

tools:
  lookup: >-
    obter, consultar, buscar, procurar, pesquisar, verificar, listar, ver, checar, validar, calcular, ler, mostrar,
    rastrear, busca, verifica
  lookup_noun: estado, situação, saldo, histórico, detalhe*, informaç*, pesquisa, rastreio, extrato, consulta, próxim*
  prospect: disponibilidade, disponíve*, vagas, preço*, horários, estoque
  control: desligar, (encerrar|finalizar|terminar) (chamada|ligação|atendimento)
  handoff: transferir, encaminhar (para|chamada|ligação)
  manage: gerenciar, gerir
  and: e, ou

results:
  error: erro, erros, falha, falhou, exceção, tempo (limite|) (esgotado|excedido), serviço indisponível, não autorizado
  refusal: >-
    recusad*, negad*, rejeitad*, inválid*, indisponível,
    não (foi possível|é possível|disponível|encontrad*|existe|permitid*|pode), insuficiente*, impossível
  unfinished: (requer|aguardando|pendente de) (confirmação|aprovação)
  unchanged: já (existe|existia), duplicad*
  success: sucesso
  status_key: estado, situação, resultado, código
  message_key: mensagem, detalhe, motivo, resposta, resultado, dados
  neutral: nenhum, sem (erro|erros)
  achieved: confirmad*, concluíd*

markup:
  code: (abre|abrir|fecha|fechar) (chave|chaves|chaveta*|colchete*), função (igual|sublinhado|underline)
  jargon: argumentos, parâmetros, (abre|abrir|fecha|fechar) parêntese*, chamada de (função|ferramenta), colchete*
  underscore: sublinhado, underline, traço baixo
  equals: sinal de igual
  symbol: dois pontos, aspas, vírgula, barra, chave, parêntese*, menor que, maior que, igual, função
  article: o, os, um, uma, seu, seus, sua, esses, estes
  address: arroba, ponto (com|br|pt), usuário, senha

accents:
  stative: é
  habit: é
