; Joins sweep.c to an example in assembly, whose names have no underscore.
        .import _arrow_x, _arrow_y, _arrow_direction, _enemy_x, _enemy_y, _enemy_alive, struck_enemy
        .export arrow_x := _arrow_x, arrow_y := _arrow_y, arrow_direction := _arrow_direction
        .export enemy_x := _enemy_x, enemy_y := _enemy_y, enemy_alive := _enemy_alive
        .export _struck_enemy

_struck_enemy:
        jsr struck_enemy
        ldx #0
        rts
