; A mixed load for the CPU: a sieve, a CRC, a sort through IX, and block moves. It uses $C400 to $D7FF.

FLAGS           equ $C400
RECORDS         equ $D400
COPY            equ $D600

mix:    call sieve
        call checksum
        call shuffle
        call sort
        ld hl,RECORDS
        ld de,COPY
        ld bc,512
        ldir
        ret

; Strikes out the multiples of 2 to 63 among 4,096 flags.
sieve:  ld hl,FLAGS
        ld de,FLAGS+1
        ld bc,4095
        ld (hl),1
        ldir
        ld de,2
factor: ld hl,FLAGS
        add hl,de
        bit 0,(hl)
        jr z,composite
strike: add hl,de
        ld a,h
        cp high RECORDS
        jr nc,composite
        ld (hl),d
        jr strike
composite:
        inc e
        bit 6,e
        jr z,factor
        ret

; CRC-16 of the first 256 flags, continuing from the last one, in HL.
checksum:
        ld hl,(COPY)
        ld de,FLAGS
byte:   ld a,(de)
        xor h
        ld h,a
        ld b,8
bits:   add hl,hl
        jr nc,clear
        ld a,h
        xor $10
        ld h,a
        ld a,l
        xor $21
        ld l,a
clear:  djnz bits
        inc e
        jr nz,byte
        ret

; Fills the records from the seed in HL.
shuffle:
        ld de,RECORDS
draw:   push de
        ld d,h
        ld e,l
        add hl,hl
        add hl,hl
        adc hl,de
        srl e
        rr d
        ld a,h
        xor d
        pop de
        ld (de),a
        inc e
        jp nz,draw
        ret

; Sixteen passes of a bubble sort over 64 records of four bytes.
sort:   ld c,16
        ld de,4
pass:   ld ix,RECORDS
        ld b,63
pair:   ld a,(ix+4)
        cp (ix+0)
        call c,swap
        add ix,de
        djnz pair
        dec c
        jr nz,pass
        ret

swap:   ld l,(ix+0)
        ld (ix+0),a
        ld (ix+4),l
        inc (ix+1)
        ret
