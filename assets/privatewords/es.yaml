# The Spanish vocabulary of redaction. en.yaml explains each list.
language: es

card: tarjeta (de credito|de debito|bancaria|), numero de (la|su|mi|tu|) tarjeta, (dieciseis|16) (digitos|cifras|numeros)
expiry: caducidad, caduca, vencimiento, vence, expira*, vigencia, valida hasta
security_code: >
  (codigo|numero|clave) de (seguridad|verificacion), (digitos|numeros|cifras|codigo) (de atras|de detras|del reverso|del dorso|al reverso|al dorso|de la parte de atras|por detras),
  (tres|3) (digitos|cifras|numeros), ce uve uve, (detras|atras) (pone|dice|tiene|viene), al (dorso|reverso)
pin: nip, codigo (pin|secreto|de acceso|del portal|de la puerta|de la alarma|), numero secreto, (cuatro|seis|4|6) (digitos|cifras), combinacion, token, para (entrar|abrir), portero automatico
password: >
  contrasena, clave (de acceso|secreta|del wifi|), palabra (clave|secreta|de seguridad), (pregunta|respuesta) (secreta|de seguridad), apellido de soltera,
  (nombre de su|nombre de tu|nombre de mi|su|tu|mi) (primera|primer) (mascota|colegio|escuela|perro), (nombre de|) usuario, (lugar|ciudad) de nacimiento, ciudad nacio,
  (entro|accedo|inicio sesion) con, (cambie|cambiado) (la|mi) (contrasena|clave) (a|por)
password_verbs: tengo tenia uso usaba
national_id: >
  dni, d n i, nie, nif, curp, rfc, rut, cuil, cuit, ine, cedula, pasaporte, seguridad social, seguro social, documento (de identidad|nacional de identidad|), identificacion,
  (carnet|carne|licencia|permiso) de (conducir|identidad|manejo), carnet
account: >
  cuenta (bancaria|corriente|de ahorros|), clabe, cbu, (numero|codigo) de (cuenta|cliente|socio|socia|afiliado|afiliada|afiliacion|poliza|contrato|abonado|asegurado|paciente|empleado|miembro|historia|historia clinica|expediente|usuario|suministro),
  poliza, socio, socia, afiliado, tarjeta (sanitaria|del seguro|de socio|de fidelidad), ultimos (cuatro|4) (digitos|numeros|), (termina|terminada|acaba|acabada|terminado|acabado) en, terminacion, matricula, placa(|s), cups
phone: >
  telefono (movil|fijo|), movil, celular, fijo, numero de (telefono|contacto|celular|movil), (mi|su|tu|que|otro|nuevo) numero, (llam*|marc*|marqu*|localiz*|contact*|escrib*) (me|le|) al, prefijo, lada
email: correo (electronico|), direccion de (correo|email|e mail) (electronico|), mail
address: >
  direccion, domicilio, codigo postal, donde (vive|vives|reside|se encuentra), (a|) donde (se lo|se la|le|lo|la|te lo|) (enviamos|mandamos|llevamos|entregamos|envio|mando|recogemos), que calle, senas
birth_date: (fecha|ano|dia) de nacimiento, nacimiento, naci, nacio, naciste, nacid(o|a), cumpleanos
name: >
  nombre (completo|de pila|y apellido|y apellidos|), apellido(|s), como se llama, como te llamas, con quien (hablo|tengo el gusto|estoy hablando), quien (llama|habla|es), de parte de quien,
  a nombre de quien, a que nombre, para quien, titular, por quien pregunt*
number: numero, digitos, cifras
harmless: >
  (numero|codigo) de (pedido|orden|reserva|confirmacion|seguimiento|factura|referencia|vuelo|habitacion|mesa|serie|error|descuento|incidencia|caso|ticket|guia|folio), codigo promocional,
  pedido, reserva, localizador, factura, referencia, vuelo, habitacion, mesa, asiento, anden, linea, autobus, tren, modelo, talla, probando, saldo, precio, importe, cuesta, cita, desde,
  nombre (de la|del) (empresa|producto|medicamento|hotel|restaurante|tienda|farmacia|plan), cuant(o|a|os|as), puerta de embarque, (tener|tenga|tenlo|tengalo) en cuenta,
  (cena|fiesta|tarta|pastel|regalo|comida) de cumpleanos
spelling: deletre*, se escribe, letra por letra
who: quien, quienes
where: donde, adonde
again: repet*, repit*, otra vez, de nuevo, no (le|lo|la|te|) (he|) (oido|entendi|entendido|escuche), adelante, siga, continue, digame, el resto
is: es, son, era, seria, sera, es (el|la), queda, (cambiar|cambiarla|cambiarlo|cambie) (a|por), puse, (he|habia) puesto, elegi

plain: >
  a acuerdo adios ahi ahora al algo alguien algun alguna alguno alla alli antes aqui asi aun aunque ayer bastante bien buen buena buenas bueno buenos cada casi claro como con
  contigo correcto creo cual cuando cuanto da dar de debe decir del demasiado desde despues dia dias dice digo diga digame dije dijo disculpa disculpe domingo donde durante e en encantada
  encantado entiendo entonces entre era eres es esa escucha ese eso esta estaba estamos estan estar estas este esto estoy exacto favor fue genial gracias gusto gustaria ha haber habla hablando
  hablar hablo hace hacer han has hasta hay he hemos hola hoy igual jueves listo llama llamada llamado llamar llamaba llamo luego lunes mal manana martes mas mayuscula mayusculas mejor menos miercoles
  minuscula minusculas mio mia mira mire misma mismo momento mucha muchas mucho muy nada nadie necesita necesito ni ningun ninguna no noche noches nuevo nueva nunca o oiga olvidado olvide otra otro oye para parece pasa
  pero perdon perdona perdone perfecto poco podemos poder podria por porque prefiero pronto puede pueden puedes puedo pues que queria quien quiere quiero quisiera recuerdo sabado sabe saber se sea segun seguro ser seria si siempre siento sin
  sobre solo somos son soy supuesto tal tambien tampoco tan tanto tarde tardes tenemos tener tenga tengo tiene tienen tienes toda todas todavia todo todos un una uno va vale vamos venga ver verdad vez viernes voy y ya junto
  detras enfrente encima
ordinary: >
  agente asistente atencion ayuda caso casa cliente clienta compania contento departamento empresa enfadado enfermo enferma equipo facturacion gerente hora importante incorrecta incorrecto bloqueada bloqueado
  mensaje oficina operador operadora paciente pago persona posible problema pregunta recepcion responsable servicio sistema soporte supervisor tecnico trabajo urgente ventas virtual
articles: el la los las un una unos unas mi mis su sus tu tus nuestro nuestra este esta ese esa del al
pronouns: yo tu el ella usted ustedes nosotros ellos ellas me te se le les lo nos
fillers: eh, em, pues, a ver, bueno, o sea, perdon, luego, y luego, despues, espere, espera, vale, seguido de, todo junto, todo en minusculas
corrections: no perdon perdone digo mejor espere equivoque mentira acaba final termina ultimo
words: >
  alba blanca campos cortes dolores esperanza flores iglesias lima pilar reyes rios rubio salvador torres abierto abogado abonar abrir acabar acceso accidente aceite aceptar activar actual actualizar adulto aeropuerto agencia agendar agua ahorro aire alarma alergia alergico alquiler alta alto amable amarillo amigo anotar anterior
  antiguo anular aparato aparecer aplicar apuntar arreglar arriba arroz atender aumentar autorizar averia avisar aviso ayudar azul baja bajar bajo banco bano barato barrio basico bateria beber billete blanco bolsa bonito borrar
  buscar cabeza cable caer cafe caja cajero caldera caliente calor cama cambiar cambio camino campo cancelar cansado cantidad cargar cargo carne caro carro carta casado cena centro cerca cerrado cerrar cheque chico cierto ciudad
  clase cobertura cobrar cobro coche cocina coger color comentar comer comercial comida completo comprar comprobar comunicar conectar confirmar conocer conseguir consulta consultar contar contestar contratar copia correr cortar corto cosa
  costar credito cruz cuarto cubrir cuidado cuota datos deber debito dejar dental dentista dentro derecha descuento desear detalle deuda devolver diabetico diferente dificil dinero directo disponible doble doler dolor dormir
  dueno duda duplicado efectivo elegir embarazada empezar encontrar enlace entender entrada entrar entregar enviar envio escribir escuchar esperar estado estudiante explicar extra facil fallo faltar familia farmacia fecha feliz fibra
  fiebre final firma flor forma frio fuera fuerte funcionar garantia gasto gato gente gestionar grande gratis grave grupo guardar gustar habitual harto horario hueco idea idioma imposible incluir indicar informar ingresar
  inquilino intentar interesado internet izquierda joven jubilado lado largo lavadora leche leer lejos lento libre libro limpieza lista llave llegar lleno llevar lugar luz maleta mandar manera mano mantener mar mayor
  medico medio mediodia mensual mercado miedo minuto modificar molesto motivo mover mundo negro nino nivel normal nota oferta ofrecer oir olvidar opcion orden pagar pagina pais palabra pantalla papel paquete parar parte
  pasar paso pastilla paz pedir pendiente pensar peor pequeno perder perro pescado pieza plazo pollo poner preferir preguntar preocupado preparar prestamo primero privado probar producto propietario proximo prueba pueblo puerta quedar queja
  querer queso quitar rapido raro razon real recargar receta recibir recibo reclamar recoger recordar reembolso regalo registrar renovar reparar repartidor reservar resolver respuesta resultado retraso revisar rojo romper ropa rosa roto ruido
  sacar sala salida salir salud seguir semana sentir senal siguiente simple sitio sol solicitar solucion subir sucursal suerte suficiente taller tardar tarifa tema temprano terminar terraza tiempo tienda tipo tomar trabajar traer
  tramite tranquilo transferir tratar turno ultimo unico usar vacuna valor vehiculo vender venir ventana verde verificar viajar viaje vida viejo visita vivir volver vuelta zona
inflections: a as o os e es s ar er ir an en amos emos imos ado ada ados adas ido ida idos idas ando iendo aba aban ia ian are ara aron aria arle arme arlo arla arte arse erle erlo irle irme ito ita
word_endings: cion ciones sion mente miento idad able ible iendo encia ancia ologo ologa ista isimo

numbers: >
  0 cero, 1 uno un una, 2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve, 10 diez, 11 once, 12 doce, 13 trece, 14 catorce, 15 quince, 16 dieciseis, 17 diecisiete, 18 dieciocho,
  19 diecinueve, 20 veinte, 21 veintiuno veintiun veintiuna, 22 veintidos, 23 veintitres, 24 veinticuatro, 25 veinticinco, 26 veintiseis, 27 veintisiete, 28 veintiocho, 29 veintinueve,
  30 treinta, 40 cuarenta, 50 cincuenta, 60 sesenta, 70 setenta, 80 ochenta, 90 noventa, 100 cien ciento, 200 doscientos doscientas, 300 trescientos trescientas, 400 cuatrocientos cuatrocientas,
  500 quinientos quinientas, 600 seiscientos seiscientas, 700 setecientos setecientas, 800 ochocientos ochocientas, 900 novecientos novecientas, 1000 mil, 1000000 millon millones
ordinals: 1 primero primer primera, 2 segundo segunda, 3 tercero tercer tercera, 4 cuarto cuarta, 5 quinto quinta, 6 sexto sexta, 7 septimo, 8 octavo, 9 noveno, 10 decimo
months: 1 enero, 2 febrero, 3 marzo, 4 abril, 5 mayo, 6 junio, 7 julio, 8 agosto, 9 septiembre setiembre, 10 octubre, 11 noviembre, 12 diciembre
ordinal_endings: º ª ro do to er
date_links: de, del, del ano
feasts: nochebuena, nochevieja, (dia de|) navidad, (dia de|) ano nuevo, dia de (reyes|muertos|san valentin)
number_and: y
twice: doble
thrice: triple
loose_numbers: un, una
joiners: guion (bajo|medio|), barra (baja|), punto, espacio, mas, asterisco, almohadilla, mayuscula, minuscula, (la|) letra, signo de (exclamacion|admiracion|interrogacion), raya
letters: be, ce, efe, ge, hache, jota, ka, ele, eme, ene, pe, cu, erre, ere, uve, equis, (i|y) griega, zeta, ceta, che, elle, doble (u|uve|ve)
as_in: de, como (en|)
units: >
  por ciento, minuto(|s), hora(|s), segundos, dia(|s), semana(|s), mes(|es), ano(|s), noche(|s), veces, persona(|s), adultos, ninos, unidades, entradas, billetes, cajas, pastillas, puntos, kilo*, metro(|s),
  (mili|)gramos, litros, grados, gigas, megas, digitos, cifras, al (mes|ano|dia), cuotas
clock: de la (manana|tarde|noche), y (media|cuarto), menos cuarto, en punto
currencies: euro(|s), peso(|s), dolar(|es), centimo(|s), centavo(|s), soles

mail_at: arroba
mail_dot: punto

streets_first: calle, avenida, avda, av, plaza, paseo, carretera, camino, carrera, ronda, travesia, callejon, bulevar, calzada, pasaje, glorieta, rambla, urbanizacion, colonia, jiron, carrer, privada, cerrada, gran via
dwellings: piso, apartamento, apartado (de correos|postal|), depto, dpto
dwelling_parts: portal, puerta, escalera, bloque, planta, bajo, atico, izquierda, derecha, interior, exterior, departamento, edificio, torre, manzana, lote, bis, norte, sur, oriente, poniente
landmarks: lado cerca junto enfrente detras
crossings: (esquina|cruce) de, entre las calles
lives_at: (vivo|vive|vivimos|resido|estoy|estamos) en, (mude|mudado|mudamos) a, (envi*|mand*|llev*|entreg*) (a|al|en), (recog*|recoj*) en
own_address: estamos (ubicados|situados|) en, nuestra (direccion|oficina|tienda|clinica|sucursal), nos encontramos, (oficina|tienda|clinica|sucursal) (esta|queda|de), mas cercana
place_links: en, a, al, desde, cerca de, hasta, frente a

name_is: me llamo, se llama, (nombre|apellido|apellidos) (completo|) (es|son), a nombre de, me apellido, se apellida, de apellido, de nombre, mi nombre
titles: senor, senora, senorita, sr, sra, srta, don, dona, doctor, doctora, dra, licenciad(o|a), ingenier(o|a), enfermer(o|a)
name_intros: >
  (hablo|hablar|hable|hablando|hablado) con, de parte de, (pregunto|pregunte|preguntar) por, hola, gracias, adios, hasta luego, (buenos|buenas) (dias|tardes|noches), encantad(o|a), mucho gusto, bienvenid(o|a),
  (paso|pongo|comunico) con, (cita|reserva|mensaje|receta|pedido) (es|) (para|con), (digale|dile|avise|busco|anadir|agregar) a, es usted, eres, me atendio, llamo por,
  (ponga|apunte|anote) a, (quede|trate) con, (atendio|llamo) fue
self_intros: soy, (le|te|) habla, le atiende, aqui, le saluda
relatives: >
  espos(o|a), marido, mujer, pareja, hij(o|a), madre, padre, mama, papa, herman(o|a), amig(o|a), vecin(o|a), ti(o|a), prim(o|a), sobrin(o|a), abuel(o|a), niet(o|a), suegr(o|a), cunad(o|a), novi(o|a),
  companer(o|a), jef(e|a), caser(o|a), abogad(o|a), cuidador(|a), beneficiari(o|a), chic(o|a), muchach(o|a), herman(ito|ita), yerno, nuera, inquilin(o|a), nin(o|a)
name_hints: para, con, a, de, por, y, vale, si, no, perfecto, claro, bien, es
name_after: al habla, al telefono, es mi nombre, para servirle
person_verbs: dijo, dice, me (dijo|llamo|atendio), llamo, quiere, necesita, tiene, vive, es mi, va a, vendra, pasara, viene, ira, recogera, tenia, queria, llamaba
particles: de, del, la, las, los, y, san, santa
businesses: >
  banco, clinica, hospital, farmacia, seguros, hotel, restaurante, taller(|es), tienda, grupo, viajes, aerolineas, energia, telecom, inmobiliaria, gimnasio, colegio, universidad, centro, supermercado(|s), asociados, servicios, muebles, optica
business_intros: gracias por (llamar a|contactar con|elegir|comunicarse con|comunicarse a), bienvenid(o|a) a, ha llamado a, (llamo|llamamos) de, asistente (virtual|) de
plain_names: domingo mia
places: >
  espana mexico argentina colombia chile peru barcelona valencia sevilla bilbao malaga zaragoza granada alicante murcia bogota lima guadalajara monterrey cancun medellin quito caracas
  movistar vodafone iberia renfe santander bbva mapfre sanitas iberdrola endesa telcel bizum navidad
drug_endings: cilina micina azol formina profeno statina oxetina tamol

health: >
  diabet*, cancer, tumor, quimio*, vih, sida, asma, embaraz*, aborto, depresion, ansiedad, demencia, epilep*, infarto, hipertension, colesterol, migrana(|s), infeccion, enfermedad, diagnost*, sintoma(|s), dolor, fiebre,
  lesion, fractura, cirugia, biopsia, dialisis, insulina, terapia, psiquiatr*, oncolog*, adiccion, alergi*, discapacidad, medicacion, medicamento(|s), miligramos
legal: demanda, denuncia, divorci*, custodia, detenid(o|a), condena*, antecedentes, juicio, carcel, prision, fianza, asilo, deporta*, desahucio, orden de alejamiento, pension alimenticia
money: sueldo, salario, nomina, ingresos, deuda(|s), quiebra, embargo, hipoteca, pension, herencia, desempleo, morosidad, descubierto
