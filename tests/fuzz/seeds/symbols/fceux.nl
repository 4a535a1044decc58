$0300/8#shots_x#a comment
\that goes on
$C020#hk_frame#
