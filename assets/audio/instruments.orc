; The instruments of the music and the effects, for Csound.
; A note is: start, length, strength, pitch in Hz, the pitch that it glides to, and pan from -1 to 1.
; In the music, the renderer measures each voice and sets its level, however loud its instrument is.

sr = 48000
ksmps = 16
nchnls = 2
0dbfs = 1
seed 412

giSine ftgen 0, 0, 8192, 10, 1
giCosine ftgen 0, 0, 8192, 11, 1
giClarinet ftgen 0, 0, 8192, 10, 1, .04, .5, .06, .26, .04, .11, .02, .04
giFlute ftgen 0, 0, 8192, 10, 1, .28, .12, .04, .015
giOrgan ftgen 0, 0, 8192, 10, 1, .7, .35, .4, 0, .18, 0, .16, 0, 0, 0, .04

; Plays on for `iRing` seconds after the note, fading, so that nothing ends in a click.
opcode Play, 0, ai
  aSound, iRing xin
  xtratim iRing
  aFade linseg 1, p(3), 1, iRing, 0
  aSound *= aFade * aFade * p(4)
  iAngle = (limit(p(7), -1, 1) + 1) * $M_PI / 4
  outs aSound * cos(iAngle), aSound * sin(iAngle)
endop

; Rises at once, and falls by 60 dB in `iDecay` seconds.
opcode Struck, a, i
  iDecay xin
  aRise linseg 0, .002, 1
  aFall expon 1, iDecay, .001
  xout aRise * aFall
endop

opcode Partial, a, iii
  iLevel, iPitch, iDecay xin
  xout poscil:a(Struck(iDecay) * (iPitch < 15000 ? iLevel : 0), iPitch)
endop

; Harmonics that die from the top down. Brightness is each one's share of the one below.
opcode Plucked, a, iiii
  iPitch, iBright, iDull, iDecay xin
  kBright transeg iBright, iDecay / 2, -5, iDull
  aTone gbuzz 1, iPitch, min(40, int(11000 / iPitch)), 1, kBright, giCosine
  xout aTone * Struck(iDecay)
endop

; The note's pitch, with a vibrato that comes in as it is held.
opcode Sung, k, i
  iDepth xin
  kDepth linseg 0, .18, 0, .4, iDepth
  xout p(5) * (1 + poscil:k(kDepth, 4.8 + rnd(.7)))
endop

opcode Glide, k, 0
  xout expseg:k(p(5), p(3), p(6), 9, p(6))
endop

opcode Hiss, a, kk
  kPitch, kWidth xin
  aNoise random -1, 1
  xout butterlp(butterbp(aNoise, kPitch, kPitch * kWidth), 9000) * sqrt(8000 / (kPitch * kWidth))
endop

; Struck and plucked

instr musicbox
  Play Partial(1, p5, 2.6) + Partial(.16, p5 * 2.003, 1.2) + Partial(.14, p5 * 5.4, .25) + Partial(.04, p5 * 8.9, .08), 1.6
endin

instr bell
  aLow = Partial(1, p5, 3) + Partial(.4, p5 * 1.003, 2.6) + Partial(.35, p5 * 2, 1.8)
  Play aLow + Partial(.25, p5 * 2.76, .8) + Partial(.12, p5 * 4.07, .5) + Partial(.06, p5 * 5.4, .25), 2
endin

instr marimba
  iDecay = .8 * sqrt(440 / p5)
  Play Partial(1, p5, iDecay) + Partial(.35, p5 * 3.98, iDecay / 4) + Partial(.1, p5 * 9.6, .05), .5
endin

instr harp
  Play Plucked(p5, .62, .2, 3.2 * sqrt(220 / p5)), 1.1
endin

instr pizzicato
  Play butterlp(Plucked(p5, .72, .25, .7), 3200), .25
endin

instr harpsichord
  Play butterhp(Plucked(p5, .9, .66, 2.2) + .4 * Plucked(p5 * 2.002, .8, .5, 1.3), 180), .12
endin

instr bass
  Play Plucked(p5, .7, .42, 2.8), .1
endin

; Two strings a shade apart, whose partials stretch as stiff wire's do.
opcode Wire, a, ii
  iNumber, iDecay xin
  iPitch = p(5) * iNumber * sqrt(1 + .0003 * iNumber * iNumber)
  iLevel = exp(-iPitch / (1500 + 1200 * p(4))) / iNumber ^ .9
  iLasts = iDecay / iNumber ^ .6
  aTone = Partial(iLevel, iPitch, iLasts * .4) + Partial(iLevel * .5, iPitch * 1.0009, iLasts)
  if iNumber > 1 then
    aTone += Wire(iNumber - 1, iDecay)
  endif
  xout aTone
endop

instr piano
  Play Wire(9, 10 * sqrt(220 / p5)) + Hiss(300, 1.5) * Struck(.05) * .04, .7
endin

instr tines
  kIndex transeg 1.9 * p4, 1.2, -4, .45
  aTone foscili 1, p5, 1, 1.001, kIndex, giSine
  Play butterhp(aTone * Struck(4), 90) * (1 + poscil:k(.2, 4.4)) + Partial(.05, p5 * 7, .15), .22
endin

; Blown and bowed

instr clarinet
  aSwell linseg 0, .035, 1, .25, .85, 3, .6
  Play (butterlp(poscil:a(1, Sung(.003), giClarinet), 3400) + Hiss(1900, 1) * .012) * aSwell, .12
endin

instr flute
  aSwell linseg 0, .06, 1, .3, .85, 3, .6
  aBreath = Hiss(p5 * 2, .5) * (.02 + .1 * Struck(.25))
  Play (poscil:a(1, Sung(.006), giFlute) + aBreath) * aSwell, .2
endin

instr cello
  aSwell linseg 0, .09, .85, .4, 1, 3, .65
  aString vco2 1, Sung(.007)
  aBody = butterlp(aString, 2200) + .9 * butterbp(aString, 420, 180) + .5 * butterbp(aString, 1150, 400)
  Play aBody * aSwell, .25
endin

opcode Section, a, i
  iSpread xin
  kPitch = Sung(.003)
  xout vco2(1, kPitch) + vco2(.7, kPitch * (1 + iSpread), 0, .5, rnd(1)) + vco2(.7, kPitch * (1 - iSpread * .83), 0, .5, rnd(1))
endop

instr strings
  Play butterlp(Section(.004), 1300 + p5 * 1.5) * linseg:a(0, .4, 1), .8
endin

instr spiccato
  Play butterlp(Section(.005), expseg:k(3800, .15, 1200, 9, 900)) * linseg:a(0, .008, 1, .14, .35), .08
endin

instr brass
  kOpen linseg 1.2, .05, 3 + 3 * p4, .3, 3.6, 3, 2.6
  Play butterlp(Section(.0016), min(p5 * kOpen + 250, 5200)) * linseg:a(0, .025, 1, .2, .75), .13
endin

instr harmonium
  aReeds = vco2(1, p5, 2, .3) + vco2(.5, p5 * 1.004, 2, .42)
  Play butterlp(butterhp(aReeds, 120), 2100) * linseg:a(0, .05, 1), .12
endin

instr organ
  aPipes = poscil:a(1, p5, giOrgan) + poscil:a(.4, p5 * 1.002, giOrgan)
  Play butterlp(aPipes, 5000) * linseg:a(0, .02, 1), .15
endin

instr glass
  Play (poscil:a(1, p5) + poscil:a(.4, p5 * 1.003) + poscil:a(.12, p5 * 3.001)) * linseg:a(0, .7, 1), 1.4
endin

; The printing shop

instr platen ; the bed of a press, closing
  aThump poscil Struck(.34), expseg:k(p5 * 2.4, .045, p5, 9, p5)
  Play aThump + Partial(.3, p5 * 3.7, .09) + Hiss(900, 1.4) * Struck(.04) * .25, .35
endin

instr drum ; an empty ink drum, tuned
  aSkin = Partial(1, p5, 1.5) + Partial(.5, p5 * 1.5, 1) + Partial(.35, p5 * 1.98, .7) + Partial(.15, p5 * 2.44, .4)
  Play aSkin + Hiss(400, 1.5) * Struck(.08) * .4, 1.2
endin

instr stamp
  Play Partial(.8, p5, .12) + Partial(.4, p5 * 1.7, .08) + Hiss(2200, 1.5) * Struck(.19) * .8, .2
endin

instr key ; a typewriter's bar, and its fall back
  aStrike = Hiss(p5 * (1 + birnd(.12)), .8) * Struck(.035) + Partial(.5, p5 * .23, .03)
  Play aStrike + delay(aStrike, .028) * .25, .08
endin

instr slug ; a piece of type, dropped in its case
  iPitch = p5 * (1 + birnd(.015))
  aRing = Partial(1, iPitch, .22) + Partial(.7, iPitch * 1.59, .15) + Partial(.45, iPitch * 2.31, .1) + Partial(.25, iPitch * 3.43, .06)
  Play aRing * .7 + Hiss(4500, .8) * Struck(.015) * .35, .25
endin

instr block ; wood
  Play Partial(1, p5, .08) + Partial(.45, p5 * 2.57, .04) + Hiss(p5 * 3, 1) * Struck(.012) * .3, .1
endin

instr sheet ; paper, flicked
  Play Hiss(p5, 1.1) * linseg:a(0, .012, 1) * Struck(.16), .16
endin

instr drip
  iPitch = p5 * (1 + birnd(.05))
  Play poscil:a(Struck(.16), expseg:k(iPitch * .7, .07, iPitch * 1.5, 9, iPitch * 1.5)), .16
endin

instr ratchet
  aPawl mpulse 1, 1 / 34
  Play butterbp(butterbp(aPawl, Glide(), 900), Glide(), 1500) * 35 + butterbp(aPawl, Glide() * .31, 120) * 9, .03
endin

; These last as long as the note, and glide.

instr swish ; a sheet drawn off the pile, or steam
  Play Hiss(Glide(), .8) * transeg:a(0, p3 * .4, 1.5, 1, p3 * .6, -2.5, 0), .01
endin

instr puff
  Play Hiss(Glide(), 1.1) * Struck(p3 * 1.3), .02
endin

instr crumple
  aCreases dust2 1, 420
  Play butterlp(butterbp(aCreases, Glide(), Glide()), 7000) * 9 * transeg:a(0, .004, 0, 1, p3, -1.5, 0), .02
endin

instr tone
  Play poscil:a(Struck(p3 * 1.5), Glide(), giFlute), .03
endin

instr swell
  Play poscil:a(transeg:a(0, p3 * .7, 1, 1, p3 * .3, -2, 0), Glide(), giFlute), .01
endin

instr spring
  kWobble poscil expon:k(.16, p3, .02), 23
  Play poscil:a(Struck(p3 * 1.5), Glide() * (1 + kWobble), giFlute), .03
endin

instr reed ; an uneven pulse has an offset, which would thump
  Play butterlp(butterhp(vco2(.55, Glide(), 2, .35), 80), 1900) * linseg:a(0, .008, 1, p3, .5) * expseg:a(1, p3, 1, .09, .03), .09
endin

; Reverberation of the file named in p4, of the size in p5. Bass is kept out of it.
instr hall
  aLeft, aRight diskin2 strget(p4)
  aLeft, aRight reverbsc delay(butterhp(aLeft, 160), .02), delay(butterhp(aRight, 160), .027), p5, 6500, sr, .4
  outs aLeft, aRight
endin
