from filippine.cli.main import main

main()
