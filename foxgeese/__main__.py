from foxgeese._cli import main

main()
