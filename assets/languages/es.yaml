# Spanish. docs/settings.md explains every list.
auxiliaries: before
participle: ^\pL{3,}(ad|id)[oa]s?$

common: >-
  el, la, los, las, de, del, que, y, en, un, una, es, su, sus, por, para, con, no, se, le, lo, me, mi, al, a, está, he,
  ha, sí, ya, gracias, hola, usted, muy, pero, más, como, qué, puedo, puede, quiero, tengo, tiene, hay, eso, esto, todo,
  nada, algo, bien, bueno, buenos, buenas, días, día, favor, ahora, hoy, mañana, cita, tu, te, yo, soy, estoy, son, fue,
  sido, listo, vale, hasta, luego, adiós, momento, necesito, cuando, también, claro, perfecto, queda, quedó, muchas,
  señor, señora, voy, ayudar, llamar, quiere

numbers: >-
  0 cero, 1 uno una un, 2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve, 10 diez, 11 once, 12 doce,
  13 trece, 14 catorce, 15 quince, 16 dieciséis, 17 diecisiete, 18 dieciocho, 19 diecinueve, 20 veinte, 21 veintiuno,
  22 veintidós, 23 veintitrés, 24 veinticuatro, 25 veinticinco, 26 veintiséis, 27 veintisiete, 28 veintiocho,
  29 veintinueve, 30 treinta, 40 cuarenta, 50 cincuenta, 60 sesenta, 70 setenta, 80 ochenta, 90 noventa,
  100 cien ciento, 1000 mil

endings:
  ar: {plain: (ar|arlo|arla|arle|arme|arte|a|e|ame|eme), done: ad(o|a|os|as), did: é, happened: (ó|aron)}
  car: {plain: (car|carlo|carla|carle|carme|ca|que), done: cad(o|a|os|as), did: qué, happened: c(ó|aron)}
  gar: {plain: (gar|garlo|garla|garle|garme|ga|gue), done: gad(o|a|os|as), did: gué, happened: g(ó|aron)}
  zar: {plain: (zar|zarlo|zarla|zarle|zarme|za|ce), done: zad(o|a|os|as), did: cé, happened: z(ó|aron)}
  er: {plain: (er|erlo|erla|erle|erme|e|a), done: id(o|a|os|as), did: í, happened: (ió|ieron)}
  ir: {plain: (ir|irlo|irla|irle|irme|e|a), done: id(o|a|os|as), did: í, happened: (ió|ieron)}

grammar:
  self: he, (lo|la|le|te|los|las) (tengo|dejo|dejé), he dejado, dejé
  we: hemos, (lo|la|le|te|los|las) (tenemos|dejamos)
  managed: >-
    (acabo|acabamos) de, (he|hemos) (podido|logrado|conseguido), logré, conseguí, pude, (he|hemos) procedido a,
    procedí a
  other: >-
    ha, han, has, había, habían, habías,
    por (la|el) (aerolínea|compañía|banco|sistema|proveedor|cliente|vendedor|doctor)
  passive: >-
    (ha|han) (sido|quedado), se, se (le|les|te|me|lo|la|) (ha|han), se (le|les|te), fue, fueron, quedó, quedaron,
    quedaste, has quedado
  stative: está, están, estás, queda, quedan, quedas, tiene, tienes, se encuentra, figura, aparece
  pending: >-
    (voy|vamos|va|van) a, será, serán, sería, quedará, quedarán, quedaría, estará, estarán, estaría, puedo, puede,
    puedes, podemos, pueden, podría, podré, quiere, quieres, quiero, quisiera, desea, gustaría, necesito, necesita,
    debe, debo, debería, (tengo|tiene|hay) que, déjeme, déjame, permítame, permíteme, estoy, estamos, siendo, ser, sea,
    quede, haya, hayan, intento, intenté, intentado, intentando, para que, a punto de, casi, falta, pendiente de, habrá
  condition: >-
    cuando, en cuanto, una vez, tan pronto, apenas, hasta que, antes de, después de que, en caso de, siempre que, si
  negation: no, nunca, jamás, nada, ningún, ninguna, ni, tampoco, sin, imposible
  hearsay: >-
    (dice|dijo|comenta|comentó|menciona|mencionó|indica|indicó) que, según, veo, vemos, parece, al parecer, creo,
    entiendo, supongo, me (aparece|sale|figura|consta), (sistema|registro) (muestra|indica|dice), quizá*, tal vez,
    si (le|lo|la|) (entiendo|entendí|he entendido) bien,
    (le|te|lo|la) (llamo|llamamos) (porque|para recordar*|para informar*), (le|te) (recuerdo|recordamos) que,
    en (ese|tal) caso
  earlier: >-
    ayer, anteayer, anoche, (semana|mes|año|vez|lunes|martes|miércoles|jueves|viernes) pasad*,
    hace ~ (día*|semana*|mes*|año*|hora*), anteriormente, originalmente
  habit: normalmente, generalmente, siempre, suele*, cada, automáticamente, por lo general, solo, en un plazo
  regret: lamento, siento que, lamentablemente, desafortunadamente, me temo, lo siento
  now: ahora, ahorita, ahora mismo, con éxito, exitosamente, correctamente, recién, en este momento
  another: otra, otro, segunda, segundo, de nuevo, nuevamente, también, además, una vez más, adicional
  asks: >-
    qué tal, cuál, cuáles, quién, algo más, (quiere|quieres|desea|le gustaría) que, le parece,
    me (puede|podría|confirma)
  asks_when: >-
    cuándo (es|era|fue|tengo|llega), a qué hora, qué día, dónde está, estado de, cómo funciona, cuánto, qué pasa si,
    por qué
  tag: verdad, cierto, correcto, no es así
  join: y, pero, así que, entonces, porque, aunque, e
  filler: >-
    ya, también, lo, la, le, les, los, las, te, me, nos, todo, bien, bueno, perfecto, vale, pues, sí, claro, muy bien,
    efectivamente, debidamente, totalmente, temporalmente, usted, yo, se (lo|la|los|las)
  determiner: el, la, los, las, un, una, este, ese, esa, estos, esos
  yours: su, sus, tu, tus
  ours: nuestro*, nuestra*, mi, mis
  pronoun: lo, la, le, les, los, las, te, usted, eso, esto, todo, se (lo|la|los|las)
  preposition: para, a, al, en, con, de, del, por, desde
  weekday: lunes, martes, miércoles, jueves, viernes, sábado, domingo
  when: >-
    hoy, mañana, tarde, noche, mediodía, enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre,
    noviembre, diciembre, y media, y cuarto
  relative: que
  neutral: >-
    no (hay problema|se preocupe|te preocupes), sin (problema*|costo|coste|cargo), cómo no, de nada, por favor,
    por supuesto
  taken: >-
    pero, ese, esa, (hora|horario|hueco|día|una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|media) ya

actions:
  book:
    verbs: reservar, agendar, programar, apartar, concertar, citar, separar, dar/dado/di/dio (cita|hora|turno)
    with_object: fijar, apuntar, anotar, coordinar, asignar
    idioms: (cita|reserva|visita|turno) (ya|) (quedó|queda) para
  reschedule:
    verbs: reprogramar, reagendar, aplazar, posponer/pospuest(o|a)/pospuse/pospuso, adelantar, mover, recorrer
    with_object: pasar, trasladar, retrasar
  cancel:
    verbs: cancelar, anular, rescindir, dar/dad(o|a|os|as)/di/dio de baja
    with_object: cerrar
  send:
    verbs: enviar, mandar, reenviar, remitir, despachar
    with_object: compartir
  update:
    verbs: actualizar, cambiar, modificar, corregir, editar, ajustar
    with_object: aumentar, subir, bajar, reducir, ampliar, asignar, marcar, configurar, sustituir, reemplazar
  add:
    verbs: >-
      agregar, añadir, inscribir/inscrit(o|a|os|as)/inscribí/inscribió, apuntar, dar/dad(o|a|os|as)/di/dio de alta,
      suscribir/suscrit(o|a)/suscribí, registrar
    with_object: aplicar, incluir/incluido/incluí, poner/puest(o|a)/puse/puso
    idioms: ya (está|estás) en la lista
  remove:
    verbs: eliminar, borrar, quitar, dar/dad(o|a|os|as)/di/dio de baja, condonar
    with_object: retirar, sacar
  pay:
    verbs: pagar, cobrar, debitar, recargar
    with_object: cargar, abonar, liquidar
  refund:
    verbs: reembolsar, reintegrar, devolver/devuelt(o|a|os|as)/devolví/devolvió
    with_object: abonar, acreditar, revertir
  transfer:
    verbs: transferir, traspasar, mover
    with_object: depositar, pasar
  block:
    verbs: bloquear, congelar, suspender, pausar
  unblock:
    verbs: desbloquear, reactivar, descongelar
  activate:
    verbs: activar, habilitar
    idioms: (ya|ahora) está activ(o|a)
  deactivate:
    verbs: desactivar, deshabilitar, inhabilitar
  record:
    verbs: registrar, guardar, crear, radicar
    with_object: >-
      abrir/abiert(o|a)/abrí/abrió, anotar, levantar, presentar, reportar, generar, ingresar, dejar/dejado, apuntar
  notify:
    verbs: notificar, avisar, escalar, pasar (el|su|tu) (recado|mensaje|aviso)
    with_object: informar
  reset:
    verbs: restablecer, reiniciar, resetear
  renew:
    verbs: renovar
  order:
    verbs: encargar, ordenar, comprar
    with_object: pedir//pedí/pidió, solicitar, /pedid(o|a)
  make:
    verbs: >-
      emitir, iniciar, generar, solicitar, aplicar, aprobar, autorizar, poner/puest(o|a)/puse/puso, crear,
      abrir/abiert(o|a)/abrí/abrió, ejecutar
  finish:
    verbs: >-
      procesar, tramitar, confirmar, completar, realizar, efectuar, gestionar, hacer/hech(o|a|os|as)/hice/hizo,
      finalizar, resolver/resuelt(o|a), solucionar
  settle:
    verbs: /list(o|a)
  none:
    verbs: >-
      revisar, verificar, comprobar, consultar, buscar, encontrar, mirar, entender, escuchar, recibir, intentar,
      mencionar, preguntar, llamar, localizar, explicar, validar, rechazar, ocupar, equivocar, tener, poder, querer,
      ayudar, notar, identificar, comprender, fallar, entregar, /(todo|completamente) reservado, /de hecho,
      /(todo|todos|todas|totalmente) reservad(o|a|os|as)
  underway:
    idioms: (va|está|van) (en|de) camino

things:
  appointment: >-
    cita, citas, reserva, reservas, reservación, turno, visita, mesa, consulta, reunión, habitación, vuelo, sesión,
    clase, técnico, revisión, limpieza, recogida, plaza, taxi, viaje, grúa, conductor, prueba, examen, análisis, vacuna,
    masaje, tratamiento, reparación, instalación, inspección, entrevista, cena, hora, hueco, coche, auto, pista, cancha,
    entrada*, boleto*, billete*
  callback: devolución de llamada
  order: pedido, pedidos, orden, compra, entrega, envío, paquete, reemplazo, carrito, artículo
  prescription: receta*, medicamento*
  refund: reembolso*, devolución, reintegro, abono
  payment: pago, pagos, cobro, cargo, factura*, cuota, transacción, domiciliación, recarga
  transfer: transferencia, traspaso
  money: dinero, fondos, euro*, peso*, dólar*, importe, monto, saldo, ahorros, comisión
  ticket: >-
    ticket, incidencia, reclamo, reclamación, queja, caso, reporte, solicitud, siniestro, folio, disputa, avería,
    denuncia, aclaración
  note: nota, notas, comentario, observación
  reading: lectura, contador, medidor
  cancellation: cancelación, anulación, baja
  change: cambio, cambios, modificación, actualización
  enrolment: inscripción, lista de espera, matrícula
  hold: bloqueo
  discount: descuento, cupón, promoción
  message: >-
    mensaje*, confirmación, enlace, link, recibo, comprobante, código, recordatorio, instrucciones, copia, formulario,
    etiqueta, documento*, presupuesto, cotización, recado, aviso
  account: cuenta, perfil, ficha, expediente, contacto, cliente, paciente, lista
  email: correo, email, e mail, mail
  sms: sms, mensaje de texto, whatsapp
  post: carta, correo postal
  phone: teléfono, celular, móvil
  address: dirección, domicilio
  password: contraseña, clave, pin, nip
  name: nombre, apellido
  card: tarjeta*
  seat: asiento*
  bag: maleta*, equipaje
  limit: límite
  subscription: suscripción, membresía, plan, póliza, contrato, servicio, línea, tarifa, seguro, roaming
  none: a nombre de, en caso de, a su nombre
  identity: identidad, verificación, fecha de nacimiento
  talk: pregunta*, llamada, idioma, inglés, español, tema
  details: datos, información

dialogue:
  farewell: >-
    adiós, a dios, hasta luego, hasta pronto, hasta la próxima, hasta la vista, hasta entonces, chao, chau, chaito,
    nos vemos, cuídese, cuídate, (ta|asta) luego,
    que (tenga|tengas|tengan|pase|pases) (un|una|) (~|muy ~) (día|tarde|noche|fin de semana|viaje),
    que (le|te) vaya (muy|) bien, que (esté|estés) (muy|) bien, (feliz|lindo|bonito|excelente) (día|tarde), un saludo,
    hasta lue*, hasta otra, hasta ahora entonces,
    que (tenga|tengas|tengan|pase|pases|disfrute|disfrutes) (un|una|su|tu|) (muy|) (buen*|feliz|lind*|bonit*|excelente|estupend*) ~,
    que (disfrute|disfrutes|descanse|descanses), buen (viaje|fin de semana), ya cuelgo, nos hablamos,
    (ha sido|fue) un placer, bendiciones, cuídense, voy a (colgar|finalizar la llamada|terminar la llamada),
    (bonita|linda|feliz|excelente|buena) (tarde|noche|semana|jornada),
    (nos|te|le) (vemos|veo) (el|mañana|pronto|entonces) (~|), le deseo (un|una) ~ ~, (fue|ha sido) un gusto,
    hasta ahora (gracias|adiós), (venga|vale|bueno|gracias) hasta ahora, que (siga|sigas|sigan) (muy|) bien,
    que (le|te|les) (vaya|quede) (bonito|lindo|genial|excelente), que (lo|la) (pase|pases|pasen) (muy|) (bien|bonito),
    que (se|te) (mejore|mejores|recupere), (dios|diosito) (le|lo|la|te) (bendiga|pague), vaya con (dios|cuidado),
    (maneje|conduzca) con cuidado, un abrazo, (estamos|seguimos|quedamos) (en contacto|hablando|al habla),
    (felices|feliz) (fiestas|navidad|año|vacaciones|viaje|fin de semana|jornada),
    (ha sido|fue) un (gusto|placer) (atenderl*|ayudarl*|hablar*), un (gusto|placer) (atenderl*|haberl*|ayudarl*),
    me despido, (ya|) no (le|te) (quito|robo) más tiempo, (disfrute|disfruta|disfruten) (de|) (su|tu|el|la) ~,
    (mucha|buena) suerte, bai, agur, adéu
  parting: >-
    buen día, buenas noches, saludos, hasta mañana, hasta el (lunes|martes|miércoles|jueves|viernes|sábado|domingo),
    número equivocado, buenas tardes, hasta ahora, hasta (la semana que viene|la próxima semana|la tarde|el día ~),
    hablamos, un beso, me equivoqué de número, disculpe (la molestia|las molestias)
  sign_off: >-
    gracias por (llamar*|su llamada|tu llamada|su tiempo|comunicarse|contactar*), (le|lo|la|te) esperamos,
    gracias por su (preferencia|confianza|compra|visita), (quedo|estamos|quedamos) a (sus|su) (órdenes|disposición),
    gracias por (haber llamado|haberse comunicado|elegir*|confiar en|atender*|preferirnos),
    agradecemos su (llamada|preferencia|tiempo), (le|lo|la) atendió, (estamos|estoy) para (servirle|ayudarle|servirte)
  done: >-
    (eso|esto|) (es|era|sería|será|fue) todo (por hoy|por ahora|lo que necesitaba|), nada más (por hoy|por ahora|),
    no necesito (nada más|más), (solo|nomás) (era|) eso, con eso (es suficiente|basta|estoy bien),
    no tengo más (preguntas|dudas), ya (terminé|acabé), (me tengo que ir|tengo que colgar),
    con eso (estamos|me basta|me vale|ya está|ya), (luego|después) (llamo|vuelvo a llamar),
    llamo (luego|más tarde|otro día), ninguna (otra|) (duda|pregunta) más, (me|) (ha quedado|quedó|queda) (todo|) claro,
    ya (está|estaría) todo, (ya|) no necesito nada, no (tengo|hay) (nada|ninguna) (más|otra ~),
    por (hoy|ahora) (es todo|nada más), (eso|esto) (era|es|sería) lo (único|que quería saber),
    (solo|sólo|nomás|únicamente) (quería|necesitaba) (saber|) eso, era (solo|nomás) eso, eso (nomás|nada más|sería),
    con eso (tengo|es todo|me sirve|me alcanza|quedo|sería), (le|te|los|lo|la) dejo (que|porque) (tengo|estoy|me) ~,
    no (me|) (vuelva|vuelvan) a llamar, no me (llame|llamen) más, ya me (resolvió|aclaró|ayudó) (todo|la duda|),
    yo (les|le|te) (llamo|marco|aviso)
  decline: >-
    (así|) (está|estoy) bien, todo bien, ya está, nada, por ahora no, creo que no, ninguna, (por el|de) momento no,
    (por el|de) momento nada, ninguno, no hace falta, no es necesario, todo (claro|perfecto|en orden),
    así (déjelo|estamos bien), (estamos|quedamos) bien, no creo, ya no, ya (estaría|estamos), (quedamos|lo dejamos) así,
    así quedamos, quedamos en eso, (solo|sólo) eso, ninguna más
  "no": "no"
  "yes": sí, claro, correcto, exacto, así es, efectivamente, por supuesto
  thanks: >-
    gracias, grasias, gracia, (muchas|muchísimas|mil) gracias, (le|te|se lo) agradezco, muy amable,
    gracias por (todo|su ayuda|tu ayuda|la ayuda)
  courtesy: >-
    igualmente, de nada, a usted, a ti, con gusto, un placer, señor, señora, señorita, pues, entonces, genial,
    excelente, y, usted también, a la orden, para servirle, mucho, para usted, joven, caballero, doña, don, oiga, órale,
    ándale, sale, chévere, estupendo, fenomenal, de verdad, a ustedes, no hay de qué, hija, hijo, mija, mijo, amigo,
    amiga, buenísimo, bárbaro
  backchannel: >-
    ajá, aja, vale, ya, bueno, bien, muy bien, de acuerdo, entiendo, entendido, perfecto, dale, venga, listo, eh, este
  greeting: >-
    hola, buenos días, buenas tardes, bienvenid*, le (habla|atiende), en qué (le|te|) puedo, aló, diga, dígame,
    buen día, buenas noches
  resume: >-
    espere, espera, (una|otra) (cosa|pregunta) más, otra (cosa|pregunta|duda), una última,
    antes de (colgar|que|irme|terminar), por cierto, se me olvid*,
    (tengo|tenía|me queda|me quedó) (una|otra) (pregunta|duda|consulta), aprovechando, ahora que (lo pienso|me acuerdo),
    una cosita, no cuelgue
  offer: >-
    algo más, (alguna|) otra (cosa|duda|pregunta|consulta) en, alguna otra (cosa|duda|pregunta|consulta),
    (alguna|algún|otra|otro) (otra|otro|) (gestión|trámite|inquietud|solicitud|tema),
    (alguna|algún) (cosa|cosita|duda|pregunta|consulta) (más|adicional), algo (adicional|en lo que), (en|con) qué más,
    qué más (puedo|necesita|desea), (tiene|tienes|desea|necesita|hay) (otra|otro) (consulta|duda|pregunta|cosa),
    (con|en) otra cosa
  idle: >-
    (sigue|sigues|está|estás) (ahí|allí|en la línea), me (escucha|escuchas|oye|oyes),
    un (momento|momentito|segundo|instante), gracias por (esperar|la espera|su paciencia)
  repeat: >-
    repet*, repit*, otra vez, de nuevo, cómo (dijo|dice), no (le|lo|la|te|) (escuché|entendí|oí), mande, perdón,
    más despacio, se cortó
  neutral: >-
    (decir|decirle) adiós, (es|era) todo (lo que dice|lo que tengo|correcto), nada más (que|quiero|quería|necesito),
    gracias a dios, (pido|juro|ruego) a dios, (una|la) buena (tarde|noche|semana) para, no (es|era) todo
  wants: pero, necesito, quiero, quisiera, me gustaría, puede, podría, todavía, aún, falta
  wrap_up: (eso|) (sería|es) todo

tools:
  lookup: >-
    obtener, consultar, buscar, verificar, comprobar, listar, ver, revisar, validar, calcular, leer, mostrar, rastrear,
    cotizar, traer, busca, obtiene, verifica
  lookup_noun: >-
    estado, estatus, saldo, historial, detalle*, información, horario*, búsqueda, seguimiento, consulta, próxim*
  prospect: disponibilidad, disponible*, huecos, precio*, tarifas, horarios, inventario
  control: colgar, (finalizar|terminar|cerrar) llamada
  handoff: transferir, derivar, pasar (a|con|llamada)
  manage: gestionar, manejar, administrar
  and: y, o

results:
  error: >-
    error, errores, fallo, falló, falla, fallid*, excepción, tiempo (de espera|) agotado, servicio no disponible,
    no autorizado
  refusal: >-
    rechazad*, denegad*, declinad*, inválid*,
    no (se pudo|se ha podido|se puede|fue posible|es posible|disponible|encontrad*|se encontró|existe|válid*|permitid*),
    insuficiente*, imposible, ya no está disponible
  unfinished: (requiere|pendiente de) (confirmación|aprobación)
  unchanged: ya (existe|existía), duplicad*
  success: éxito, exitos*, correcto, correctamente
  status_key: estado, estatus, resultado, código
  message_key: mensaje, detalle, motivo, respuesta, resultado, datos
  neutral: ninguno, sin (error|errores)
  achieved: confirmad*, completad*

markup:
  code: >-
    (abre|abrir|cierra|cerrar|abro|cierro) (llave|llaves|corchete),
    llave (de apertura|de cierre|abierta|cerrada|izquierda|derecha), función (igual|guion bajo)
  jargon: argumentos, parámetros, (abre|abrir|cierra|cerrar) paréntesis, llamada (a|de) (función|herramienta), corchete*
  underscore: (guion|barra) (bajo|baja)
  equals: signo (de|) igual
  symbol: dos puntos, comillas, coma, barra, llave, paréntesis, menor que, mayor que, igual, función
  article: el, los, un, una, su, sus, tu, tus, esos, estos
  address: arroba, correo, punto (com|es|mx), usuario, contraseña

accents:
  pending: esté, estén
  filler: sí
