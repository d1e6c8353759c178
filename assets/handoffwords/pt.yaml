# Phrases by their role, separated by commas. docs/handoffs.md explains each role and the patterns.
transfer: >-
  (transf*|encaminh*|conect*|direcion*|redirecion*|reencaminh*|devolv*) (voce|o senhor|a senhora|lo|la|o para|a para|sua ligacao|a sua ligacao|a ligacao|sua chamada|a sua chamada|a chamada|seu atendimento|o seu atendimento|o atendimento),
  (te|lhe|o|a) (transfiro|transferir*|encaminho|encaminhar*|conecto|conectar*|direcionar*|devolvo|devolver),
  (te|lhe) (passo|passar*) (|agora|de volta) (para|pra|pro|ao|a),
  (passar|passo|passa) (voce|o senhor|a senhora|lo|la|sua ligacao|a ligacao|a chamada|a sua chamada),
  (vou|vamos|irei) (transferir|passar|encaminhar) (|agora) (para|pra|pro|ao), (coloc*|por|po) (|voce|lo|la) em (contato|contacto),
  (sera|ser) (transferid*|atendid*|encaminhad*), a transferencia, assum* (daqui|a partir|o atendimento), (vou|vamos|irei) transferir,
  transferir (chamadas|ligacoes)
underway: >-
  (estou|estamos) (|te|lhe|o|a) (transferindo|encaminhando|conectando|a transferir|a encaminhar),
  (transferindo|encaminhando|passando) (voce|sua ligacao|a ligacao|sua chamada|a chamada), (te|lhe) passando, (sendo|a ser) transferid*
done: >-
  (transferi|encaminhei|conectei|direcionei|passei|transferimos) (voce|o senhor|a senhora|o para|a para|sua ligacao|a sua ligacao|a ligacao|sua chamada|a sua chamada|a chamada|seu atendimento),
  (te|lhe|o|a) (transferi|encaminhei|conectei), te passei (para|pra|pro), (acabei|acabo) de (|te|o|a) transferi*,
  (voce|senhor|senhora|ligacao|chamada|ja|agora) (|ja|agora) (esta|foi) (|agora|ja) (transferid*|conectad*|encaminhad*|direcionad*|na linha com|em linha com|em contato com|falando com|a falar com|ligad* a*),
  transferencia (|foi|esta) (conclui*|realizada|feita|efetuada|completa*|bem sucedida), ja esta (na|em) linha,
  (acabei|acabo) de (passar|encaminhar) (voce|a sua|sua|a ligacao|a chamada), entrou na (chamada|ligacao)
reach: >-
  cham*, busc*, procur*, lig*, contat*, contact*, fal*, atend*, ajud*, cuid*, continu*, segu*, aguard*, momento, instante, na linha,
  transf*, pass*, encaminh*, conect*, volt*, assum*, acion*
party: >-
  colega*, equipe*, equipa*, time, setor, sector, departamento, area, especialista*, assistente*, agente*, atendente*, consultor*,
  representante*, operador*, supervisor*, gerente, responsavel, human*, pessoa*, alguem, ninguem, recepcao, tecnic*, suporte, financeiro,
  faturamento, vendas, eles, todos
person: >-
  human*, pessoa (real|de verdade), uma pessoa, atendente*, agente, assistente humano, consultor*, representante, operador*, supervisor*,
  gerente, responsavel, funcionari*, (alguem|gente) de verdade, apoio ao cliente, carne e osso, dono, dona
someone: alguem, pessoa*, colega*, especialista, tecnico, (o|um) (setor|departamento), recepcao, ninguem, (a|nossa) (equipe|equipa)
talk: >-
  (falar|conversar) (|diretamente|logo|agora) com, me (passa*|passe|transf*|coloc*|coloque|conect*|encaminh*|atend*),
  (passe|passa|passar|transfira|ligue) me, ser (atendid*|transferid*), com quem (|eu) (|possa|posso) falar
want: quero, queria, preciso, prefiro, exijo, gostaria, me (da|de), chama, chame, tem (algum|alguma|um|uma), (pode|podia|poderia) chamar
transfer_me: me (transfere|transfira|transferir), transfira me, ser transferid*, (atendente|operador|humano) por favor
machine: robo*, maquina*, bot, computador, gravacao, virtual
not_request: >-
  (voce e|e voce|tu es) (um|uma|human*|real), estou (falando|a falar), falei, conversei, ontem, (semana|mes|vez) passad*,
  me (disse|disseram|prometeu), (meu|minha) (|~) (gerente|supervisor*|agente|consultor*|colega), recursos humanos,
  (deseja|quer|prefere) falar, (venha|consertar|instalar), obrigad* por,
  (mesa|reserva|quarto|bilhete|ingresso|lugar|adicionar|incluir) (|para|mais) uma pessoa
withdraw: deixa (pra|para) la, esquece, esqueca, nao precisa, tanto faz
please: por, favor, um, uma, com, ja, agora, o, a, nao, sim, ser, faz
negation: nao, nunca, ninguem, nenhum*, impossivel, sem, nem, falhou
harmless: >-
  nao (se preocupe|desligue|tem problema|ha problema), sem problema*, pois nao, se (possivel|for possivel|posso|puder),
  nao com (um|uma) (robo|maquina), nao nao, desculp* (a|pela) (espera|demora), nao hesite
condition: >-
  se (voce|quiser|preferir|precisar|nao|o|a|isso), quando, assim que, logo que, ate que, antes de, depois (de|que),
  caso (voce|queira|precise), enquanto
break: mas, porque, pois, entao, porem, ja que, quem, portanto
goods: >-
  dinheiro, reais, euro*, saldo, valor, pix, poupanca, bancaria, wifi, wi fi, internet, rede, roteador, bluetooth, aparelho, favorecido,
  beneficiario, (o|um) (documento|link|formulario|boleto), por (e mail|email|sms), plano, aplicativo
reason: >-
  porque, pois, ja que, devido, por causa, fechad*, encerr*, fora do (horario|expediente), indisponive*, nao (|~|~ ~) disponive*, ocupad*,
  em atendimento, ninguem, nenhum* (atendente|agente|consultor*|operador*|resposta), nao (ha|temos|tem) (atendente*|agente*|operador*),
  nao (atend*|respond*|consegui*|complet*|deu certo|foi possivel|foi completada), sem resposta, falhou, (problema*|falha) tecnic*, caiu,
  caixa postal, (abre*|volta*|reabre*) (amanha|as|na segunda), (primeiro|antes) preciso, politica, (foram|foi) embora, ja (sairam|saiu),
  outras (ligacoes|chamadas), feriado, em reuniao, nao (estao|esta) (atendendo|a atender),
  (por esta|por este|desta|deste|nesta|neste) (linha|numero|canal), sua identidade
callback: >-
  retorn*, lig* de volta, (te|lhe) lig*, lig* (para|pra) (voce|o senhor|a senhora|si), entr* em (contato|contacto),
  (agend*|marc*) uma (ligacao|chamada), que (|te|lhe) (liguem*|ligue), ligamos
case: (abr*|cri*|regist*) (um|uma|o|seu|sua) (chamado|caso|protocolo|solicitacao|pedido|reclamacao|ocorrencia), ticket*
message: (deix*|anot*|regist*) (um|uma|seu|sua|o seu|a sua|seus) (recado|mensagem|dados)
next_step: >-
  (tent*|lig*) (de novo|novamente|mais tarde|amanha|outra vez), (envi*|mand*) (um|o) (e mail|email|sms|link), enquanto isso, entretanto,
  em vez disso, eu mesm*, numero direto
intro: sou, meu nome, me chamo, chamo me, aqui (e|quem), fala (o|a), falando, daqui, bem vind*
voicemail: >-
  caixa (postal|de mensagens), correio de voz, secretaria eletronica, (deixe|grave) (seu|sua|a sua|o seu|um|uma) (recado|mensagem),
  apos o (sinal|bipe|bip)
again: de novo, outra vez, novamente, repet*
asks_details: >-
  (seu|sua|teu) (nome|numero|conta|cpf|data|endereco|e mail|nif), motivo d*, (como|em que) posso, com quem (|eu) falo, do que se trata
filler: >-
  agora, ainda, aqui, certo, claro, como, entao, essa, esse, esta*, estou, falar, favor, isso, lig*, mais, meus, minha*, muito, nome,
  numero, obrigad*, otimo, para, perfeito, pessoa, pode*, porque, preciso, quando, queria, quero, sobre, tambem, tarde, tenho, tudo, voce,
  posso, consigo, um, com, eu
stuck: nao (entend*|percebi|encontr*|sei|funciona*|resolve*|e isso|consigo ajudar), continua (sem|igual), reformul*
hello: alo, ola, oi, (tem|ha|esta) alguem, alguem ai, me (ouve|ouvindo|escuta*), esta (ai|la), nao (ouco|escuto), caiu
present: apresento, (na|em) linha, pode falar, (deixo|deixar) voces, boas maos, vou (sair|desligar)
vague: transferencia, conectad*
past: ontem, (semana|mes|vez) passad*, anteriormente
call: chamada*, ligac*, linha*, transferir
welcome: obrigad* por ligar, bem vind*, (bom dia|boa tarde|boa noite), ola
notice: daqui (em diante|para frente|pra frente), a partir (daqui|de agora) (quem|e com), (vai|ira) falar com
regret: desculp*, infelizmente, lament*, sinto muito, perdao, parece que
parting: tchau, adeus, ate logo, obrigad* por ligar, mais alguma coisa
office: escritorio*, estamos, loja, central, atendimento, no momento, neste momento, hoje
hours: segunda, fi* de semana, dias uteis, horario, so, apenas, somente
told: >-
  ja (|te|lhe) (disse|falei|dei|passei|expliquei|informei), acabei de (dizer|falar|passar|explicar|informar), como (|eu|ja) (disse|falei),
  tenho (que|de) repetir
deflect: nao (precisa|e preciso|e necessario), tao bem quanto
