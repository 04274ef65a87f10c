graph [
  directed 0
  node [ id 0 label "S" kind "start" row 0 col 0 ]
  node [ id 1 label "D1" kind "dead-end" row 0 col 2 ]
  node [ id 2 label "D2" kind "dead-end" row 1 col 2 ]
  node [ id 3 label "G1" kind "junction" row 0 col 1 ]
  node [ id 4 label "G2" kind "junction" row 2 col 2 ]
  node [ id 5 label "E" kind "end" row 2 col 2 ]
  edge [ source 0 target 3 weight 1 ]
  edge [ source 1 target 3 weight 1 ]
  edge [ source 2 target 4 weight 1 ]
  edge [ source 3 target 4 weight 5 ]
  edge [ source 4 target 5 weight 0 ]
]
