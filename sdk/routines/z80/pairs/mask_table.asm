%# SPDX-License-Identifier: 0BSD
%# label: of a body's masks. addresses: that of each frame byte's, and then as many for slots that face left.
%# only: all are the same.

; By frame byte: where its mask is.
%address_table(label + "_at", addresses)
