"""What any page needs: a listening server, its guards, and a line to each open tab."""
