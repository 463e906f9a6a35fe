"""For each step of the course: another right answer, a plausible wrong one, and what that is told."""


def to(title, *lines):
    return "\n".join([f"to {title}", *lines, "end"])


BRIGHTER = '(intensity.left "light) > intensity.right "light'
DIMMER = '(intensity.left "light) < intensity.right "light'

ATTEMPTS = {
    "moving": [
        ("fd 30\nfd 30\nfd 40", "fd 130", "Not yet"),
        ("setpos [0 100]\nsetpos [100 100]", "fd 100 lt 90 fd 100", "mirrored"),
        ("repeat 2 [fd 50 lt 270 fd 50 lt 90]", "fd 50 rt 90 fd 50 rt 90 fd 50", "is extra"),
        ("pu fd 100 pd bk 10 pu bk 20 pd home", "fd 70 fd 20 fd 10", "is extra"),
    ],
    "repeat": [
        ("rt 90\nrepeat 4 [fd 100 lt 90]", "repeat 3 [fd 100 rt 90]", "1 more side"),
        ("repeat 6 [sety ycor + 20 setx xcor + 20]", "repeat 6 [fd 20 rt 90 fd 20]", "Not yet"),
        ("for [side 10 120 10] [fd :side rt 90]", "repeat 12 [fd repcount rt 90]", "right shape"),
        ("repeat 8 [repeat 4 [bk 80 lt 90] lt 45]", "repeat 8 [repeat 4 [fd 80 rt 90]] rt 45", "more sides"),
    ],
    "polygons": [
        ("rt 60 repeat 3 [fd 100 lt 120]", "repeat 3 [fd 100 rt 60]", "Not yet"),
        ("40", "print 140", "You printed 140"),
        ("repeat 180 [fd 1 rt 1]\nrepeat 180 [fd 1 rt 1]", "repeat 180 [fd 1 rt 1]", "more to draw"),
        ("repeat 10 [fd 150 lt 216]", "repeat 5 [fd 150 rt 72]", "Not yet"),
    ],
    "procedures": [
        (to("side", "fd 60 rt 90") + "\n" + to("SQUARE", "side side side side"),
         to("square", "repeat 4 [fd 100 rt 90]"), "right shape"),
        (to("roof", "rt 90 repeat 3 [fd 60 lt 120] lt 90"), to("roof", "rt 30 repeat 3 [fd 60 rt 120]"),
         "I tried `roof roof`"),
        (to("house", "fd 60 roof bk 60 square"), to("house", "square fd 60 roof"), "your `square`"),
        (to("street", 'foreach [0 80 160] [pu setx ? pd house]'),
         to("street", "repeat 3 [house rt 90 fd 80 lt 90]"), "Not yet"),
    ],
    "inputs": [
        (to("box :s", "rt 90 repeat 4 [fd :s lt 90]"), to("box :size", "repeat 4 [fd 100 rt 90]"),
         "`box 35`"),
        (to("shape :n :s", "for [i 1 :n] [fd :s lt -360 / :n]"),
         to("shape :sides :size", "repeat :sides [fd :size rt 72]"), "`shape 3 100`"),
        (to("corner :n", "output 180 * (:n - 2) / :n"), to("corner :n", "output 360 / :n"),
         "Yours gives 120, where I get 60"),
    ],
    "spirals": [
        (to("evens :n", "for [i :n 2 -2] [print :i]"),
         to("evens :n", "if :n < 1 [stop]", "print :n", "countdown :n - 2"), "Yours gives 6 4 3 2 1"),
        (to("spiral :s :a", "while [:s >= 5] [fd :s rt :a make \"s :s - 5]"),
         to("spiral :s :a", "fd :s rt :a", "spiral :s - 5 :a"), "on and on"),
        (to("curl :a", "if :a <= 360 [fd 20 rt :a curl 10 + :a]"),
         to("curl :a", "if :a > 360 [stop]", "rt :a fd 20", "curl :a + 10"), "Not yet"),
    ],
    "trees": [
        (to("fork :s", "fd :s foreach [30 -30] [rt ? fd :s / 2 bk :s / 2 lt ?] bk :s"),
         to("fork :s", "fd :s lt 30 fd :s / 2 bk :s / 2 rt 60 fd :s / 2"), "`fork 50 fork 20`"),
        (to("tree :s", "if :s >= 10 [fd :s rt 30 tree 0.7 * :s lt 60 tree 0.7 * :s rt 30 bk :s]"),
         to("tree :s", "if :s < 10 [stop]", "fd :s lt 30 tree :s * 0.7 rt 60 tree :s * 0.7 lt 30"),
         "Not yet"),
        (to("tips :n", "output power 2 :n"), to("tips :n", "output 2 * :n"), "where I get 1"),
    ],
    "randomness": [
        (to("dice", "output pick [1 2 3 4 5 6]"), to("dice", "output random 6"), "Yours gives 0 1 2 3 4 5"),
        (to("roam :n", "repeat :n [setheading random 360 fd 10]"),
         to("roam :n", "repeat :n [rt rand -30 30 fd 10]"), "On average"),
        ("print 100 / 25", "print 2", "You printed 2"),
    ],
    "smell": [
        ('fd 30\nprint smell\nlt 80\nfd 50', "fd 40 rt 90 fd 60", "still 120 steps away"),
        (to("hunt", "fd 2", 'if smell = "weaker [lt 90]', "hunt"),
         to("hunt", 'forever [fd 3 if smell = "stronger [rt 60]]'), "steps from the food"),
        (to("tumble", 'forever [fd 4 if smell = "weaker [lt rand 40 140]]'),
         to("tumble", 'forever [fd 3 if smell = "weaker [rt 60]]'), "same path every time"),
    ],
    "bearings": [
        ('face "light\nfd 130', 'rt bearing "light fd distance "light', "240 steps away"),
        (to("chase", 'lt bearing "rabbit', "fd 3", "chase"), to("chase", 'face "rabbit', "forever [fd 3]"),
         "got away"),
        (to("moth :a", 'lt (bearing "light) - :a', "fd 4", "moth :a"),
         to("moth :a", 'forever [face "light lt :a fd 4]'), "mirrored"),
    ],
    "eyes": [
        ("lt 30\nlt 30\nlt 5", "lt 30", "Left eye: true. Right eye: false"),
        (to("homing", 'forever [fd 2 ifelse left.eye.sees "light [lt 10] [rt 10]]'),
         to("homing", 'forever [if and left.eye.sees "light right.eye.sees "light [fd 3]]'),
         "from the light"),
        (to("wink", 'forever [until [left.eye.sees "light] [lt 10] fd 5]'),
         to("wink", 'forever [ifelse and left.eye.sees "light right.eye.sees "light [fd 3] [lt 5]]'),
         "from the light"),
    ],
    "intensity": [
        ("fd 50\nfd 25", "fd 50", "4 times as bright"),
        (to("balance", f"ifelse {DIMMER} [rt 15] [lt 15]", "fd 2", "balance"),
         to("balance", f"fd 2 ifelse {BRIGHTER} [lt 10] [rt 10]"), "from the light"),
        (to("hide", 'forever [ifelse (intensity "light) > 0 [lt 30] [fd 2]]'),
         to("hide", f"forever [fd 2 ifelse {BRIGHTER} [rt 10] [lt 10]]"), "ended only"),
    ],
    "turtles": [
        ('repeat 12 [hatch 1 "bee [fd 40] rt 30]', 'hatch 12 "bee [] fd 50', "too near home"),
        ('foreach every "bee [ask ? [repeat 6 [fd 40 lt 300]]]', "repeat 6 [fd 40 rt 60]", "Not yet"),
        ('ask "bug [launch [forever [lt bearing friend fd 2]]]\nsimulate 50\nsimulate 50',
         'ask "bug [launch [face friend fd 1]] simulate 200', "not met yet"),
    ],
    "vehicles": [
        ("cruise 1.1 0.9\nsimulate 150", "cruise 1.8 2.2 simulate 78", "steps away"),
        (to("bully", 'vehicle "2b'), to("bully", "cruise 1 1", 'wire "light "same 2'), "no nearer than"),
        (to("admirer", "cruise 3 3", 'wire "light "same -1'),
         to("admirer", "cruise 2 2", 'wire "light "crossed -0.5'), "Type that to watch"),
    ],
    "steering": [
        ('steer "arrive [120 0]\nsimulate 100\nsimulate 100', 'steer "seek "food simulate 130', "food"),
        ('steer "seek [20 70] (simulate 110 [touchingp "hare])', 'steer "seek "hare simulate 110',
         "at tick 110"),
        (to("flock", '(steer "cohere "bird 0.3)', 'steer "separate "bird', 'steer "align "bird'),
         to("flock", 'steer "cohere "bird', 'steer "align "bird'), "on top of one another"),
    ],
    "paths": [
        ('make "way smoothpath findpath pos "food\nsteer "follow :way\nsimulate 300',
         'steer "seek "food simulate 200', "steps away"),
        ('make "way (findpath pos "food 0)\ncount searched', 'print count (findpath pos "food 0)',
         "You printed"),
        ('make "way findpath pos "food\nshow pathlength smoothpath :way',
         'print pathlength findpath pos "food', "You printed"),
    ],
    "rules": [
        ('rule [not blocked] [go]\nuntil [symbolp "blocked] [think]', "rule [blocked] [go] repeat 50 [think]",
         "does not believe"),
        (to("bounce", "rule [blocked] [turnleft]", "rule [] [go]"),
         to("bounce", "rule [blocked] [turnright]", "rule [not blocked] [go]"), "believes [turnright]"),
        (to("hug", "rule [not blocked wallside] [go]", "rule [not blocked] [turnright go]",
            "rule [] [turnleft]"),
         to("hug", "rule [wallside] [go]", "rule [blocked] [turnleft]", "rule [] [go turnright]"),
         "Which rule comes first?"),
    ],
}
