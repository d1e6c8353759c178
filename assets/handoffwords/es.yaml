# Phrases by their role, separated by commas. docs/handoffs.md explains each role and the patterns.
transfer: >-
  (le|lo|la|te|les|los) (|voy a|vamos a|puedo|podemos|vuelvo a) (transf*|comunic* con|comunicar|conect*|deriv*|redirig*|devuelv*|devolver|enlaz*|canaliz*),
  (le|lo|la|te|les) (|voy a|vamos a|puedo|vuelvo a) (paso|pase|pasar|pasare|pasamos|dejo|dejar) (|ahora|ya|ahora mismo|enseguida|de nuevo|de vuelta|otra vez) (con|a|al),
  (transferir|comunicar|conectar|derivar|redirigir|devolver|enlazar|canalizar)(le|lo|la|te|les),
  (pasar|dejar)(le|lo|la|te) (|ahora|de nuevo|de vuelta) (con|a|al), (transf*|pas*|deriv*|desvi*|redirig*|escal*) (su|tu|la|esta) llamada,
  (pongo|poner*|pondre|ponga) (en contacto|con), (sera|ser|va a ser) (transferid*|atendid*|comunicad*), la transferencia,
  transferir (|las) llamadas, transferencias de llamada*, (le|lo|la|te) (comunico|paso|conecto), (voy|vamos) a (transferir|derivar|escalar),
  antes de (pasar*|transferir*)
underway: >-
  (le|lo|la|te) (estoy|estamos) (transfiriendo|pasando|comunicando|conectando|derivando),
  (transfiriendo|pasando|derivando|desviando) (su|tu|la) llamada, (transfiriendo|comunicando|conectando|pasando)(le|lo|la|te),
  siendo transferid*, (le|lo|la|te) transfiero
done: >-
  (le|lo|la|te) (he|hemos) (|ya) (transferido|pasado con|pasado a|pasado al|comunicado con|conectado|derivado|puesto en contacto|puesto con),
  (le|lo|la|te) (transferi|derive), ya (le|lo|la|te) (pase|comunique|conecte),
  (he|hemos) (transferido|pasado|derivado|desviado) (su|tu|la) llamada, (transferi|ya pase) (su|tu|la) llamada,
  (acabo|acabamos) de (transferir*|pasarl*|pasarte|comunicarl*|conectarl*),
  (esta|estas|queda|quedo|ha sido|has sido|fue|ha quedado|se encuentra) (|usted|ya|ahora) (transferid*|conectad*|comunicad*|derivad*|en linea con|en contacto con),
  (ya|ahora) (esta|estas) (|usted) (hablando|) con, transferencia (|se ha|ha sido|fue|esta|se) (complet*|realiz*|exitosa|hecha|lista),
  ya (esta|tiene ~ ~|tengo ~ ~) en (|la) linea,
  transferencia de (la|su) llamada (|se ha|ha sido|fue|esta|se) (complet*|realiz*|exitosa|hecha), ya (le|lo|la|te) (atiende|escucha),
  se ha (unido|incorporado)
reach: >-
  busc*, llam*, avis*, contact*, habl*, atend*, atiend*, ayud*, encarg*, continu*, seguir*, sigue, esper*, momento, no cuelgue, localiz*,
  transf*, pas*, comunic*, conect*, deriv*, vuelv*, regres*, incorpor*
party: >-
  companer*, colega*, equipo, departamento, area, especialista*, expert*, asistente, agente*, asesor*, representante*, operador*,
  supervisor*, gerente, responsable, encargad*, human*, persona*, alguien, nadie, recepcion*, tecnic*, soporte, facturacion, ventas,
  atencion al cliente, ejecutiv*, enfermer*, ellos, todos
person: >-
  human*, persona (real|de verdad|de carne), una persona, agente, asesor*, representante, operador*, supervisor*, gerente, encargad*,
  responsable, ejecutiv*, emplead*, (atencion|servicio) al cliente, alguien (real|de verdad), carne y hueso, (su|tu|el) jefe, teleoperador*,
  duen*
someone: alguien, persona*, companer*, especialista, tecnico, (el|un|su) (departamento|equipo), recepcion*, nadie, (nuestro|del) equipo
talk: >-
  (hablar|hable|platicar|conversar|tratar|comunicar*|contactar) (|directamente|ya|ahora) con, (ponme|pongame|transfier*|transferirme),
  pasame, paseme, pasarme, pasenme, comuniqueme, comunicame, conecteme, conectame, ponerme,
  me (|puede|puedes|podria|podrias|pueden) (pasa*|pase*|pone*|ponga|comunic*|transf*|conect*|atiend*|atender),
  con quien (|pueda|poder|puedo) hablar, (|me) (pone|pones|ponen) con, me atendiera*
want: quiero, quisiera, queria, necesito, prefiero, preferiria, exijo, me gustaria, deme, dame, hay
transfer_me: >-
  transfierame, transfiereme, transferirme, me (|puede|puedes|podria) (transfiere|transfiera|transferir),
  (agente|operador|asesor|humano) por favor
machine: robot*, maquina*, bot, computadora, ordenador, grabacion, contestador, virtual
not_request: >-
  (eres|es usted|usted es) (un|una|human*|real), estoy hablando, hablo con, ya hable, ayer, (semana|mes|vez) pasad*,
  me (dijo|dijeron|prometio), (mi|mis) (|~) (agente|asesor*|gerente|supervisor*|representante|equipo), recursos humanos,
  (desea|quiere|quieres|le gustaria|prefiere) (hablar|que), que (venga|arregle|repare|instale), para una persona, gracias por,
  (para|anadir a|agregar a) (una|otra) persona, (mi|mis) jef*, tengo que hablar
withdraw: olvidelo, olvidalo, dejelo, dejalo, no importa, da igual, no hace falta
please: por, favor, un, una, con, ya, ahora, el, la, no, si, ser, real
negation: no, nunca, nadie, ningun*, imposible, tampoco, sin, ni
harmless: >-
  no (se preocupe|te preocupes|cuelgue|cuelgues|hay problema|se retire), sin problema*, como no, por que no,
  si (es posible|puede ser|puedo|podria|le parece), no (con|) (un|una) (robot|maquina), no no,
  (perdon*|disculp*|siento) (|por) la (espera|demora), no dude
condition: >-
  si no, si (quiere|desea|lo desea|prefiere|necesita|hace falta|el|la|eso), cuando, en cuanto, una vez, hasta que, antes de, despues de,
  en caso, mientras, tan pronto
break: pero, porque, y, asi que, aunque, ya que, entonces, quien, sino
goods: >-
  dinero, fondos, euro*, dolar*, peso*, saldo, ahorro*, bancaria, importe, wifi, internet, red, router, bluetooth, dispositivo,
  beneficiario, (el|un) (documento|enlace|formulario), por (correo|sms), tarifa, aplicacion, reserva, vuelo, cita
reason: >-
  porque, ya que, debido a, puesto que, cerrad*, fuera de* (|~) horario, no (|~|~ ~) disponible*, ocupad*, comunicando, saturad*,
  nadie (|~) (contest*|respond*|atiend*|atend*|esta|puede|cog*|disponible), no hay (nadie|agente*|asesor*|personal|operador*|respuesta),
  no (|me|nos|ha|han|he|hemos|se ha|se) (contest*|respond*|atiend*|cog*|logr*|consegu*|consig*|complet*),
  no (|se) (pude|pudo|he podido|ha podido|hemos podido), no (fue|ha sido) posible, sin respuesta, (ha fallado|fallo), problema* tecnic*,
  se (corto|ha cortado), buzon, (abre*|vuelve*|atiende*) (manana|a las|el lunes|de lunes), (primero|antes) (necesito|debo|tengo que),
  politica, otras llamadas, otra llamada, (se han|se ha) (ido|marchado), se (fueron|fue), festivo, feriado, reunid*,
  (desde|por|en) (esta|este) (linea|numero|canal), su identidad
callback: >-
  devol* (la|su|tu) llamada, devuelv* (la|su|tu) llamada, (le|te|lo|la) (llam*|contact*), llamarl*, llamarte, (pondra*|ponga*) en contacto,
  (program*|agend*|solicit*) una llamada, llamada de vuelta, devolucion de llamada
case: (abr*|cre*|registr*|levant*|gener*) (un|una|su) (caso|incidencia|solicitud|reclam*|reporte|folio), ticket*
message: (tom*|dej*|anot*) (|le) (un|su|el|tu|sus) (mensaje|recado|datos), tom* nota
next_step: >-
  (intent*|prob*|llam*) (de nuevo|otra vez|mas tarde|manana), volver a (intentar*|llamar),
  (envi*|mand*) (un|el) (correo|mensaje|enlace|sms), mientras tanto, en su lugar, yo mism*, numero directo, seguir esperando
intro: soy, me llamo, mi nombre, (le|te) (habla|atiende|saluda), habla, al habla, aqui, bienvenid*
voicemail: >-
  buzon, contestador, (deje|deja|grabe) (su|tu|un) mensaje, despues (del|de la) (tono|senal), al oir (el|la) (tono|senal),
  (apagado|fuera de cobertura), no (puedo|podemos) atender
again: otra vez, de nuevo, repet*, repito
asks_details: >-
  (su|tu) (nombre|numero|cuenta|fecha|direccion|correo|dni|documento), motivo de, en que (|le|te) puedo, con quien hablo, de que se trata,
  cuenteme, digame, de parte de quien
filler: >-
  algo, ahora, bien, buenas, buenos, bueno, claro, como, cuando, desde, dias, donde, esta*, este, esto*, favor, gracias, hablar, hace*,
  hola, llam*, mucha*, mucho*, necesito, nombre, numero, para, pero, perfecto, persona, porque, pued*, pues, quiero, quisiera, sobre,
  tambien, tardes, tengo, tiene, todo, usted, vale, puedo, le, lo, te, con, un, de
stuck: no (|le|lo|te|me) (entiend*|entendi|he entendido|encuentro|puedo ayudar*|funciona|sirve|es eso), sigue (sin|igual), reformul*
hello: hola, alo, bueno, oiga, diga, hay alguien, (me|se) (oye*|escucha*), sigue* ahi, no (oigo|escucho), se (corto|ha cortado)
present: (le|les|te) presento, tengo (|aqui) a, en (|la) linea, adelante, (les|los|las|os) dejo, buenas manos, me (retiro|despido)
vague: transferencia, conectad*
past: ayer, (semana|mes|vez) pasad*, anteriormente, llamada anterior
call: llamada*, linea*
welcome: gracias por llamar, bienvenid*, buen* (dias|tardes|noches), hola
notice: a partir de (aqui|ahora) (sigue|continua|le|te), (hablara|hablaras|va a hablar|vas a hablar) con, tom* el relevo
regret: lo siento, lament*, disculp*, perdon*, desafortunadamente, por desgracia, me temo, parece que, vaya
parting: adios, hasta luego, gracias por llamar, buen dia, algo mas
office: oficina*, estamos, cerramos, centralita, ahora mismo, en este momento, hoy
hours: lunes, fin* de semana, laborable*, horario, solo, unicamente, por la manana
told: >-
  ya (|se|le|te) (|lo|la|los) (dije|di|he dicho|he dado|explique|he explicado), acabo de (decir*|dar*|explicar*),
  como (|le|ya) (dije|decia), tengo que repetir*
deflect: no (necesita|hace falta|es necesario), igual que un*, (desea|quiere|prefiere) hablar con
