"""What the animals and vehicles do, rather than the numbers that they do it with."""

import math
import os
import subprocess

from harness import ROOT, SANITIZED, Skip, elsie, equal, prints, slow

OFF_COURSE = [-20, -15, -10, 10, 15, 20]


def rows(program, *arguments):
    return [[float(word) for word in line.split()] for line in prints(program, *arguments).splitlines()]


def drive(vehicle, heading, ticks):
    """The distance, bearing and place of a vehicle that starts 250 from a light, tick by tick."""
    return rows(f"""addlight [0 0] jumpto [0 -250] setheading {heading} vehicle "{vehicle}
                    repeat {ticks} [simulate 1 (print distance "light bearing "light pos)]""")


def nearest(vehicle, heading):
    return min(row[0] for row in drive(vehicle, heading, 1000))


def test_vehicle_1_hurries_near_the_light():
    track = drive("1", 15, 400)
    speeds = [(now[0], math.dist(now[2:], then[2:])) for now, then in zip(track, track[1:])]
    assert min(speeds)[1] > 3 * max(speeds)[1]


def test_fear_keeps_away():
    assert all(nearest("2a", heading) > 100 for heading in OFF_COURSE)


def test_aggression_hits_the_light():
    assert all(nearest("2b", heading) < 10 for heading in OFF_COURSE)


def test_love_rests_facing_the_light():
    for heading in OFF_COURSE:
        before, last = drive("3a", heading, 2000)[-2:]
        assert math.dist(before[2:], last[2:]) < 0.001 and min(last[1], 360 - last[1]) < 1


def test_the_explorer_moves_on():
    assert all(drive("3b", heading, 1000)[-1][0] > 250 for heading in OFF_COURSE)


def test_values_make_their_kinds_known():
    equal(prints('vehicle "3c simulate 5 show behaviors print scent "oxygen'),
          "[cruise light heat food oxygen]\n0\n")


def test_4a_orbits():
    for heading in OFF_COURSE:
        track = drive("4a", heading, 2500)[1000:]
        assert all(60 < row[0] < 90 for row in track)
        equal(len({(row[2] > 0, row[3] > 0) for row in track}), 4)


def test_4b_goes_straight_and_then_bolts():
    track = drive("4b", 15, 300)
    speeds = {round(math.dist(now[2:], then[2:]), 6) for now, then in zip(track, track[1:])}
    assert min(speeds) == 1 and 3 in speeds and speeds <= {1, 3, 5}


def test_braking_keeps_a_vehicle_off_the_fence():
    gaps = rows("""fence
        hatch 20 "car [penup setxy rand -100 100 rand -100 100 setheading rand 0 360
                       cruise 1 1 wire "wall "crossed -50]
        repeat 600 [simulate 5 ask "car [print distance "wall]]""", "--seed", 1)
    assert min(gaps)[0] >= 80


def test_a_bearing_of_60_spirals_in_and_of_120_out():
    for angle, sign in (60, -1), (120, 1):
        track = rows(f"repeat 300 [face [0 200] left {angle} forward 1 print distance [0 200]]")
        assert all(sign * (then[0] - now[0]) > 0.4 for now, then in zip(track, track[1:]))


def test_the_wall_follower_laps_a_room_from_30_starts():
    rules = (ROOT / "tests/logo/world/rules-wall-follower.logo").read_text()
    walls, rules = rules[:rules.index("jumpto")], rules[rules.index("sensor"):rules.index("repeat")]
    laps = rows(f"""{walls}
        to lap
          do.until [scatter] [and (distance "wall) > 45 inside]
          {rules}
          repeat 600 [think]
          localmake "furthest 0
          localmake "corners [[-300 -300] [300 -300] [300 0] [0 0] [0 300] [-300 300]]
          repeat 4000 [
            think
            if (distance "wall) > :furthest [make "furthest distance "wall]
            make "corners filter [(distance ?) > 70] :corners
          ]
          (print :furthest count :corners)
        end
        to inside
          output (and (abs xcor) < 300 (abs ycor) < 300 (or xcor < 0 ycor < 0))
        end
        penup hatch 30 "robot [lap]""", "--seed", 1)
    equal(len(laps), 30)
    assert all(furthest <= 40 and corners == 0 for furthest, corners in laps), laps


# Every sort of sum that the world does, mixed so that a last bit soon shows.
MENAGERIE = """
setworld 400 400 wrap penup
(addwall [-100 -30] [20 60] [150 -80])
hatch 5 "light [scatter setmaxspeed 1 steer "wander 15]
hatch 150 "bird [scatter setvision 30 setmaxspeed 2 setmaxforce 0.1 setmaxturn 20 setradius 2
  (steer "separate "bird 1.5) steer "align "bird steer "cohere "bird steer "evade "car steer "avoid "wall]
hatch 20 "car [scatter setsolid "true vehicle pick [2a 2b 3a 4a] jitter 0.5]
hatch 20 "ant [scatter launch [forever [forward 1 if (smell "bird) = "weaker [right 40 * intensity "light]]]]
simulate 300
print .worldhash
"""


def test_a_seed_decides_a_run():
    first = prints(MENAGERIE, "--seed", 1)
    equal(prints(MENAGERIE, "--seed", 1, env={"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-FMA,-AVX2"}), first)
    assert prints(MENAGERIE, "--seed", 2) != first


def test_asking_questions_does_not_change_a_run():
    curious = MENAGERIE.replace(
        "simulate 300", 'repeat 100 [simulate 3 ask "bird [ignore neighbors "any 20 ignore feel 9]]')
    equal(prints(curious, "--seed", 1), prints(MENAGERIE, "--seed", 1))


def same_run_from(compiler, level, folder):
    if SANITIZED:
        raise Skip
    environment = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}
    subprocess.run(["make", "-s", f"BUILD={folder}", f"CC={compiler}", f"CFLAGS={level}", "LDFLAGS="],
                   cwd=ROOT, env=environment, check=True, capture_output=True)
    done = subprocess.run([folder / "elsie", "--seed", "1", "-e", MENAGERIE], capture_output=True, text=True)
    equal(done.stdout, elsie("--seed", 1, "-e", MENAGERIE).stdout)


@slow
def test_every_compiler_gives_the_same_run():
    for compiler in "gcc", "clang":
        for level in "-O0", "-O2":
            yield compiler + level, lambda folder, c=compiler, o=level: same_run_from(c, o, folder)


def test_a_flock_with_no_limit_to_vision_coheres_the_shortest_way_round():
    flock = """wrap setworld 300 200 hatch 60 "bird [scatter setvision {} steer "cohere "bird]
               simulate 3 ask "bird [print pos]"""
    for unlimited, far in zip(rows(flock.format('"none'), "--seed", 1), rows(flock.format(999), "--seed", 1)):
        assert math.dist(unlimited, far) < 1e-6


def test_bearings_show_no_rounding():
    equal(prints("repeat 7 [right 360 / 7] print bearing [0 100] home repeat 7 [left 360 / 7] "
                 "print bearing [0 100]"), "0\n0\n")


def test_effectors_that_differ_only_in_their_cycles_all_run():
    equal(prints('symbol "go "true repeat 2 [effector "go [print ?] (effector "go [print ?] 2)] think'),
          "1\n0.5\n")


def test_in_a_pile_the_nearest_is_the_eldest_as_turtles_come_and_go():
    program = """
    to check if not equalp nearest "ant first neighbors "ant 1000 [print who] end
    hatch 150 "ant [penup if 0 = random 3 [setx 9]]
    repeat 1500 [ask pick every "ant [
      check run pick [[setx 9] [setx 0] [setx 0] [setx 9.0000001] [hatch 1 "ant [] die] [check]]]]
    print count every "ant"""
    for seed in range(3):
        equal(prints(program, "--seed", seed), "150\n")


def test_a_packed_crowd_is_parted_as_in_release_1():
    crowds = """hatch 60 "ball [penup setsolid "true setradius 2 + random 6 scatter steer "seek [{0} {0}]]
                hatch 5 "rock [setsolid "true setradius 9 jumpto list 40 * count every "rock 0]
                simulate 40 print .worldhash clearworld """
    program = "".join(f"setworld 300 300 {edges} {crowds.format(at)}"
                      for edges, at in (("window", 0), ("wrap", 150), ("fence", 150)))
    for switches in {}, {"ELSIE_NO_SIMD": "1"}:
        equal(prints(program, "--seed", 1, env=switches).split(), ["124870594048717", "102898020710386", "140153016385052"])


def test_an_overfull_room_spreads_its_turtles_and_keeps_them_in():
    places = rows("""setworld 100 100 fence hatch 200 "ball [penup setsolid "true steer "seek [0 0]]
                     simulate 10 ask "ball [(print pos distance "ball)]""", "--seed", 1)
    assert all(max(abs(x), abs(y)) < 45.001 for x, y, _ in places)
    assert sorted(gap for _, _, gap in places)[len(places) // 2] > 4
